from concurrent.futures import ThreadPoolExecutor

from cluewise.web.api.one_at_a_time import in_turn


def test_a_long_request_does_not_shut_out_the_others():
    with ThreadPoolExecutor(1) as pool:
        # The first has the turn until the second has answered.
        assert in_turn(lambda: pool.submit(in_turn, str, 2).result(timeout=30)) == "2"
