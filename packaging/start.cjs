// The executable's own script cannot import files, so it asks this one to.
const { pathToFileURL } = require('node:url');

if (process.platform === 'win32') require('./windows-console.cjs');

module.exports = (script) => import(pathToFileURL(script).href);
