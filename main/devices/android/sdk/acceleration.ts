import { execFile } from 'node:child_process';
import { accessSync, constants, existsSync } from 'node:fs';
import { promisify } from 'node:util';
import { emulatorIn } from './locations.ts';

const FIXES: Partial<Record<NodeJS.Platform, string>> = {
  linux: 'Turn on virtualization (VT-x or AMD-V) in the firmware, and join the kvm group: sudo usermod -aG kvm $USER',
  win32: 'Turn on "Windows Hypervisor Platform" under Windows Features, and restart.',
  darwin: 'A Mac that is itself a virtual machine usually has none.',
};

/** What `-accel-check` prints: "accel:", a status number, the reason and "accel", a line each. */
const REPORT = /^accel:\s+\d+\s+(.*)/m;

/** Why emulators cannot run on this machine, and the fix. The emulator itself is asked, where there is one. */
export async function accelerationProblem(sdk: string | undefined): Promise<string | undefined> {
  if (!sdk) return withFix(kvmComplaint());
  try {
    await promisify(execFile)(emulatorIn(sdk), ['-accel-check'], { timeout: 30_000 });
    return undefined;
  } catch (error) {
    const { stdout = '', stderr = '', message } = error as Error & { stdout?: string; stderr?: string };
    const reason = REPORT.exec(stdout)?.[1]?.trim().replace(/\.$/, '');
    // With no report it never got as far as looking, as when a library of the system is missing.
    return reason
      ? withFix(`the emulator says: ${reason}`)
      : `${emulatorIn(sdk)} does not run: ${(stderr + stdout).trim() || message}`;
  }
}

function withFix(reason: string | undefined): string | undefined {
  return reason && `Emulators need hardware acceleration, and ${reason}. ${FIXES[process.platform] ?? ''}`.trim();
}

function kvmComplaint(): string | undefined {
  if (process.platform !== 'linux') return undefined;
  try {
    accessSync('/dev/kvm', constants.R_OK | constants.W_OK);
    return undefined;
  } catch {
    return existsSync('/dev/kvm') ? 'this user may not open /dev/kvm' : 'this machine has no /dev/kvm';
  }
}
