# "npm run package" stages the app in release/stage (scripts/stage.js), and then makes this machine's installers.
appId: dev.tapdeck.app
productName: Tapdeck
copyright: Copyright © the Tapdeck authors
artifactName: ${productName}-${version}-${os}-${arch}.${ext}
publish: null

directories:
  app: release/stage/app
  buildResources: resources/installer
  output: release/installers

# The archive holds only the entry point. The rest stays unpacked (native modules, esbuild's program, device APKs,
# the sample), because the engine and the command line run on a Node of their own, which cannot see into an archive.
asar: true
files: [main.js, '!node_modules']
extraResources:
  - from: release/stage/resources
    to: .

# Electron loads no native module.
npmRebuild: false

electronFuses:
  runAsNode: false
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  # The window sets no cookie, and their encryption would ask for the keychain.
  enableCookieEncryption: false
  onlyLoadAppFromAsar: true
  grantFileProtocolExtraPrivileges: false
  # Changing a fuse breaks the signature that Apple silicon needs, even in a build without a certificate.
  resetAdHocDarwinSignature: true

protocols:
  - name: Tapdeck
    schemes: [tapdeck]

mac:
  target: dmg
  icon: release/stage/icon.png
  category: public.app-category.developer-tools
  hardenedRuntime: true
  entitlements: resources/installer/entitlements.mac.plist
  entitlementsInherit: resources/installer/entitlements.mac.plist
  extendInfo:
    NSLocalNetworkUsageDescription: Tapdeck reaches the devices and test servers that you name on your network.

win:
  target: nsis
  icon: release/stage/icon.png

nsis:
  oneClick: false
  allowToChangeInstallationDirectory: true

# A deb must name a homepage, which the release workflow knows. It asks for one beside these.
linux:
  target: [AppImage, tar.gz]
  icon: release/stage/icon.png
  # "tapdeck" is the command line.
  executableName: tapdeck-desktop
  syncDesktopName: true
  category: Development
  maintainer: The Tapdeck authors

# By default its desktop entry turns Chromium's sandbox off. Its launcher still does where the system has none.
appImage:
  executableArgs: []

deb:
  recommends: [bubblewrap]
