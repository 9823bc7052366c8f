// The executable's own script cannot import files, so it asks this one to.
const { pathToFileURL } = require('node:url');

module.exports = (script) => import(pathToFileURL(script).href);
