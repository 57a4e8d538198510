export const pause = (milliseconds) => new Promise((resume) => setTimeout(resume, milliseconds));

/** Runs `task` one at a time. However many calls come during a run, one more run follows it. */
export function coalesced(task) {
  let running = null;
  let wanted = false;
  async function drain() {
    try {
      while (wanted) {
        wanted = false;
        await task();
      }
    } finally {
      running = null;
    }
  }
  return () => {
    wanted = true;
    return (running ??= drain());
  };
}

export const nextFrame = () => new Promise((resume) => requestAnimationFrame(resume));
