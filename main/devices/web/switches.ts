const DISABLED_FEATURES = [
  // These call the browser maker's servers.
  'AimEnabled',
  'AutofillServerCommunication',
  'MediaRouter',
  'NetworkTimeServiceQuerying',
  'OptimizationHints',
  'PreconnectToSearch',
  'Translate',
  // These would change what the app gets.
  'HttpsFirstBalancedModeAutoEnable',
  'HttpsUpgrades',
  'OverscrollHistoryNavigation',
  'ThirdPartyStoragePartitioning',
  // These hold back input and tasks until the next frame is painted.
  'DeferRendererTasksAfterInput',
  'PaintHolding',
  // These cost time: a new frame for each document, and pages for a toolbar that nobody sees.
  'RenderDocument',
  'InitialWebUI',
  'PreloadTopChromeWebUI',
  'WebUIOmniboxAimPopup',
  'WebUIOmniboxFullPopup',
  'WebUIOmniboxPopup',
  'WebUIReloadButton',
];

/** No switch stops some of the browser's own services. This address it refuses without looking it up. */
const NOWHERE = 'https://offline.invalid:1';

/** For what has no switch: spelling dictionaries are downloaded, and the rest would pop up over the app. */
export const PREFERENCES = {
  browser: { enable_spellchecking: false },
  spellcheck: { dictionaries: [], dictionary: '' },
  autofill: { profile_enabled: false, credit_card_enabled: false },
  credentials_enable_service: false,
  safebrowsing: { enabled: false },
  search: { suggest_enabled: false },
  translate: { enabled: false },
};

const OFFLINE = [
  `--component-updater=url-source=${NOWHERE}`,
  `--gaia-url=${NOWHERE}`,
  `--gcm-checkin-url=${NOWHERE}`,
  '--disable-background-networking',
  '--disable-breakpad',
  '--disable-component-extensions-with-background-pages',
  '--disable-component-update',
  '--disable-default-apps',
  '--disable-domain-reliability',
  '--disable-extensions',
  '--disable-field-trial-config',
  '--disable-sync',
  '--metrics-recording-only',
  '--no-pings',
];

const UNATTENDED = [
  '--headless',
  '--no-startup-window',
  '--no-first-run',
  '--no-default-browser-check',
  '--password-store=basic',
  '--use-mock-keychain',
  '--mute-audio',
  '--disable-hang-monitor',
  '--disable-popup-blocking',
  '--disable-prompt-on-repost',
  '--disable-dev-shm-usage',
  '--use-fake-device-for-media-stream',
  '--edge-skip-compat-layer-relaunch',
];

const STEADY = [
  '--allow-pre-commit-input',
  '--disable-back-forward-cache',
  '--disable-background-timer-throttling',
  '--disable-backgrounding-occluded-windows',
  '--disable-ipc-flooding-protection',
  '--disable-renderer-backgrounding',
  '--disable-smooth-scrolling',
  '--enable-unsafe-swiftshader',
  '--force-color-profile=srgb',
  '--hide-scrollbars',
  // A mouse, so that styles for hovering apply.
  '--blink-settings=primaryHoverType=2,availableHoverTypes=2,primaryPointerType=4,availablePointerTypes=4',
];

export function switchesFor(profile: string, sandboxed: boolean): string[] {
  return [
    ...OFFLINE,
    ...UNATTENDED,
    ...STEADY,
    `--disable-features=${DISABLED_FEATURES.join(',')}`,
    '--enable-features=CDPScreenshotNewSurface',
    `--user-data-dir=${profile}`,
    '--remote-debugging-pipe',
    ...(sandboxed ? [] : ['--no-sandbox']),
  ];
}
