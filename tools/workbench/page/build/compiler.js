// Asks the compiler's worker for programs. It answers in order.

export class Compiler {
  /** @type {{ resolve: (result: any) => void, reject: (error: Error) => void }[]} */
  #waiting = [];
  #worker;
  #ready;

  /**
   * @param {import('../kit/kit.js').Kit} kit
   * @param {Promise<Bytes[]>} packs The parts, and the compiler.
   */
  constructor(kit, packs) {
    this.#worker = new Worker(kit.script('compiler'));
    this.#worker.onmessage = ({ data }) => {
      const asker = this.#waiting.shift();
      if (data.error) asker?.reject(new Error(data.error));
      else asker?.resolve(data.result);
    };
    this.#ready = packs.then(([parts, compiler]) =>
      this.#ask({ sources: kit.files, parts, compiler }, [parts.buffer, compiler.buffer]),
    );
  }

  /**
   * @param {object} request
   * @param {ArrayBuffer[]} given
   * @returns {Promise<any>}
   */
  #ask(request, given = []) {
    this.#worker.postMessage(request, given);
    return new Promise((resolve, reject) => this.#waiting.push({ resolve, reject }));
  }

  /**
   * @param {string} program
   * @param {Files} edits
   * @returns {Promise<Built>}
   */
  async build(program, edits) {
    await this.#ready;
    return this.#ask({
      program,
      edits: new Map([...edits].filter(([path]) => /\.[ch]$/.test(path))),
    });
  }

  async warmUp() {
    await this.#ready;
    await this.#ask({ warmUp: true });
  }
}
