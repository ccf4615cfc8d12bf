// The other half of pulse.js.
onmessage = ({ data: interval }) => setInterval(() => postMessage(null), interval);
