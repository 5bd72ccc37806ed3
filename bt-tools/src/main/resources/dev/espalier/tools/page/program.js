// Talks to the program, and keeps count of how long it has not answered.
const GIVE_UP_MILLIS = 20_000;
const LISTEN_AGAIN_MILLIS = 1000;

/** The program did answer, but with an error. */
class Refusal extends Error {}

async function request(question, signal) {
  const response = await fetch(`api/${question}`, {cache: 'no-store', signal});
  if (!response.ok) throw new Refusal(await response.text());
  return response;
}

export class Program {
  /** Why the latest question was refused, if it was. */
  refusal = '';
  #askedAt = null;
  #listenAt = 0;
  #onLastWord;

  /** The last word is the scene that a server sends as it closes. */
  constructor(onLastWord) {
    this.#onLastWord = onLastWord;
  }

  /** Whole seconds since the first question that is still without an answer. */
  get silence() {
    return this.#askedAt === null ? 0 : Math.floor((performance.now() - this.#askedAt) / 1000);
  }

  async ask(question) {
    this.#askedAt ??= performance.now();
    try {
      if (performance.now() >= this.#listenAt) await this.#listen();
      const answer = await (await request(question, AbortSignal.timeout(GIVE_UP_MILLIS))).json();
      this.#askedAt = null;
      this.refusal = '';
      return answer;
    } catch (error) {
      this.refusal = error instanceof Refusal ? error.message : '';
      throw error;
    }
  }

  /** Returns once the server has this page on its list. The rest of the answer may take for ever. */
  async #listen() {
    const patience = new AbortController();
    const timer = setTimeout(() => patience.abort(), GIVE_UP_MILLIS);
    this.#listenAt = Infinity;
    try {
      this.#awaitLastWord(await request('end', patience.signal));
    } catch (error) {
      this.#listenAt = 0;
      throw error;
    } finally {
      clearTimeout(timer);
    }
  }

  async #awaitLastWord(response) {
    const word = await response.text().catch(() => null);
    // An empty word means that there was no room for this page; it takes turns with the others.
    this.#listenAt = word === '' ? performance.now() + LISTEN_AGAIN_MILLIS : 0;
    if (word) this.#onLastWord(JSON.parse(word));
  }
}
