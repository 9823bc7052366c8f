import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';

/** A new key and certificate for 127.0.0.1. A client trusts it when `SSL_CERT_FILE` is its `path`. */
export function makeCertificate(folder) {
  const making = 'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout key.pem -out cert.pem';
  const naming = '-subj /CN=loopback -addext subjectAltName=IP:127.0.0.1';
  execFileSync('openssl', `${making} ${naming}`.split(' '), { cwd: folder, stdio: 'ignore' });
  const [key, cert] = ['key.pem', 'cert.pem'].map((name) => readFileSync(join(folder, name)));
  return { key, cert, path: join(folder, 'cert.pem') };
}
