const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

/** Bytes allocated in a sampled call tree, less those of the harness and its readback. */
function contestantBytes({ callFrame: { url }, selfSize, children }, isHarness = true) {
  // Built-in functions have no address, and belong to their caller.
  if (url.startsWith('http')) isHarness = url.includes('/bench/page/');
  return (isHarness ? 0 : selfSize) + sum(children.map((node) => contestantBytes(node, isHarness)));
}

/** One contestant in a window and a process of its own: its own heap, and its own compiled code. */
export class ContestantPage {
  async open(browser, origin, { sceneName, caseName, name, parameters }) {
    await this.visit(browser, `${origin}/bench/page/index.html`);
    await this.call('load', sceneName, caseName, name);
    if (parameters?.link) await this.page.emulateNetworkConditions(parameters.link);
  }

  /** Opens any page that has a `harness`. */
  async visit(browser, url) {
    this.context = await browser.createBrowserContext();
    this.page = await this.context.newPage();
    this.devtools = await this.page.createCDPSession();
    this.crashed = new Promise((_, reject) => this.page.on('pageerror', reject));
    this.crashed.catch(() => {});
    await this.page.setViewport({ width: 640, height: 640 });
    await this.page.goto(url, { timeout: 120_000 });
  }

  close() {
    return this.context?.close();
  }

  /** Calls a method of page/harness.js. An uncaught error in the page fails the call. */
  call(method, ...args) {
    const invoke = (method, args) => window.harness[method](...args);
    return Promise.race([this.crashed, this.page.evaluate(invoke, method, args)]);
  }

  /** Live bytes: JavaScript's, typed arrays included, and the browser's own for the DOM. */
  async memory() {
    await this.devtools.send('HeapProfiler.collectGarbage');
    const usage = await this.devtools.send('Runtime.getHeapUsage');
    return { heap: usage.usedSize + usage.backingStorageSize, dom: usage.embedderHeapUsedSize };
  }

  async garbagePerFrame(frames) {
    await this.devtools.send('HeapProfiler.startSampling', {
      samplingInterval: 128,
      includeObjectsCollectedByMajorGC: true,
      includeObjectsCollectedByMinorGC: true,
    });
    await this.call('runFrames', frames);
    const { profile } = await this.devtools.send('HeapProfiler.stopSampling');
    return contestantBytes(profile.head) / frames;
  }

  /**
   * Milliseconds that the main thread really ran, readback included. Script time by the clock also
   * counts waiting for the GPU process, once a frame's calls overflow the browser's command buffer.
   */
  async cpuPerFrame(frames) {
    await this.devtools.send('Performance.enable', { timeDomain: 'threadTicks' });
    await this.call('runFramesAsScript', frames);
    const { metrics } = await this.devtools.send('Performance.getMetrics');
    await this.devtools.send('Performance.disable');
    return (metrics.find(({ name }) => name === 'ScriptDuration').value * 1000) / frames;
  }

  /** The CPU profile of one call. */
  async profile(method, ...args) {
    await this.devtools.send('Profiler.enable');
    await this.devtools.send('Profiler.setSamplingInterval', { interval: 100 });
    await this.devtools.send('Profiler.start');
    await this.call(method, ...args);
    return (await this.devtools.send('Profiler.stop')).profile;
  }
}
