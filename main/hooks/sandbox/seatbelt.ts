import { type Access, type Sandbox, succeeds } from './sandbox.ts';

const PROGRAM = '/usr/bin/sandbox-exec';

/** Where people's files are. The rest of the disk is the system and its tools. */
const PRIVATE_FOLDERS = ['/Users', '/Volumes', '/System/Volumes/Data/Users', '/private/tmp', '/private/var/folders'];

/** User names, logging, name resolution, proxy settings and certificate checks. Nothing here starts a program. */
const SERVICES = [
  'com.apple.system.opendirectoryd.libinfo',
  'com.apple.system.opendirectoryd.membership',
  'com.apple.system.notification_center',
  'com.apple.system.logger',
  'com.apple.logd',
  'com.apple.bsd.dirhelper',
  'com.apple.SystemConfiguration.DNSConfiguration',
  'com.apple.SystemConfiguration.configd',
  'com.apple.dnssd.service',
  'com.apple.networkd',
  'com.apple.ocspd',
  'com.apple.trustd',
  'com.apple.trustd.agent',
];

/**
 * Of the rules that match an operation, the last one decides. Paths are passed as parameters, so none needs quoting.
 * Another process's environment can be read by sysctl or by process-info, which `deny default` does not cover.
 */
function prefix({ scratch, readable, hidden }: Access): string[] {
  const parameters: string[] = [];
  const subpaths = (paths: string[]): string =>
    paths.map((path) => `(subpath (param "P${parameters.push(path) - 1}"))`).join(' ');
  const profile = `(version 1)
(deny default)
(allow process-exec process-fork sysctl-read ipc-posix-sem)
(deny sysctl-read (sysctl-name-prefix "kern.procargs"))
(deny process-info*)
(allow iokit-open (iokit-registry-entry-class "RootDomainUserClient"))
(allow signal process-info* (target same-sandbox))
(allow mach-lookup ${SERVICES.map((name) => `(global-name "${name}")`).join(' ')})
(allow system-socket (require-all (socket-domain AF_SYSTEM) (socket-protocol 2)))
(allow network-outbound (remote ip) (remote unix-socket (path-literal "/private/var/run/mDNSResponder")))
(allow network-bind network-inbound (local ip))
(allow file-read*)
(deny file-read* ${subpaths([...PRIVATE_FOLDERS, ...hidden])})
(allow file-read-metadata (vnode-type DIRECTORY))
(allow file-read* ${subpaths([scratch, ...readable])})
(allow file-write* ${subpaths([scratch])})
(allow file-write-data (literal "/dev/null") (literal "/dev/stdout") (literal "/dev/stderr") (subpath "/dev/fd"))`;
  return [PROGRAM, '-p', profile, ...parameters.flatMap((path, index) => ['-D', `P${index}=${path}`])];
}

export const seatbelt: Sandbox = {
  findProgram: () => PROGRAM,
  hasPrivateTmp: false,
  // It fails where Tapdeck itself already runs in a sandbox.
  isUsable: () => succeeds([PROGRAM, '-p', '(version 1)(allow default)', '/usr/bin/true']),
  prefix,
};
