// Reaching Cluewise from another site's page: by fetch, or else by a window of its own.

/** Thrown when no reply came. `stopped` means that the browser did let the call out. */
export class NoReply extends Error {
  constructor(message, stopped = false) {
    super(message);
    this.stopped = stopped;
  }
}

const ANONYMOUS = { credentials: "omit", referrerPolicy: "no-referrer" };

export class Server {
  constructor(address, signal) {
    this.address = address;
    const note = (event) => {
      if (event.disposition === "enforce" && event.blockedURI.startsWith(address)) {
        this.barredByPage = true;
      }
    };
    document.addEventListener("securitypolicyviolation", note, { signal });
  }

  async ask(route, body, signal) {
    const reply = await fetch(`${this.address}/api/v1/${route}`, {
      ...ANONYMOUS,
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify(body),
      signal,
    }).catch(async (error) => {
      throw signal.aborted ? error : await this.whyNoReply();
    });
    const data = await reply.json().catch(() => null);
    if (reply.ok && data) return data;
    throw new Error(data?.error?.message ?? `Cluewise answered with error ${reply.status}.`);
  }

  /** A failed fetch looks the same whatever the cause. */
  async whyNoReply() {
    const running = await fetch(`${this.address}/healthz`, { ...ANONYMOUS, mode: "no-cors" }).then(
      () => true,
      () => false,
    );
    if (running) return new NoReply(`To see advice here, add ${location.origin} to ALLOW.`);
    const permission = await navigator.permissions
      ?.query({ name: "loopback-network" })
      .catch(() => null);
    const local = ["localhost", "127.0.0.1"].includes(location.hostname);
    if (this.barredByPage || !(local || permission?.state === "granted")) {
      return new NoReply("Your browser does not let this page call Cluewise.");
    }
    return new NoReply(`Cluewise is not answering at ${this.address}. Is it running?`, true);
  }

  /** The game travels in the fragment, which works even where messages between windows do not. */
  link({ page, state }) {
    const handOver = JSON.stringify({ version: 1, ...state });
    return `${this.address}/${page}#state=${encodeURIComponent(handOver)}`;
  }

  open(view) {
    this.window = window.open(this.link(view), "cluewise", "popup,width=1100,height=850");
  }

  /** Moves the open window on to this position. False if there is none within reach. */
  update(view) {
    if (!this.window || this.window.closed) return false;
    this.window.location.replace(this.link(view));
    return true;
  }
}
