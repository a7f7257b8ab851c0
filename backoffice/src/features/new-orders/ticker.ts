// In a worker, since a hidden tab's own timers may fire only once a minute.
setInterval(() => postMessage('tick'), 10_000);
