web: gunicorn --pythonpath app server:app
