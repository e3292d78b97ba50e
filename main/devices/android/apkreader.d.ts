declare module '@devicefarmer/adbkit-apkreader' {
  interface Manifest {
    package: string;
    versionCode?: number;
    versionName?: string | number;
    application: { launcherActivities: { name: string }[] } | null;
  }
  const reader: { open(path: string): Promise<{ readManifest(): Promise<Manifest> }> };
  export default reader;
}
