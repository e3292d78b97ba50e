import { Adb } from '@devicefarmer/adbkit';
import type { Client } from '@devicefarmer/adbkit';

/** A client of the adb server, which `adb` starts if none is running. */
export function connectAdb(adb: string): Client {
  const port = Number(process.env['ANDROID_ADB_SERVER_PORT']) || 5037;
  return Adb.createClient({ bin: adb, host: '127.0.0.1', port });
}
