// A program of its own: loads the module it is given, and says why if it cannot.
import { createRequire } from 'node:module';

try {
  createRequire(import.meta.url)(process.argv[2] ?? '');
} catch (error) {
  console.log((error as Error).message);
  process.exitCode = 1;
}
