# Runs the device contract on real devices, where the test suite has only stand-ins.
name: Devices

on:
  workflow_dispatch:
  push:
    branches: [main]
    paths: ['main/devices/**', 'resources/device-contract.html', '.github/workflows/devices.yml']

permissions:
  contents: read

jobs:
  android:
    runs-on: ubuntu-latest
    timeout-minutes: 40
    strategy:
      fail-fast: false
      matrix:
        api: [31, 35]
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 24
          cache: npm
      - run: npm run build

      # By a rule, since udev may undo a plain chmod.
      - name: Allow hardware acceleration
        run: |
          echo "KERNEL==\"kvm\", OWNER=\"$USER\"" | sudo tee /etc/udev/rules.d/99-tapdeck-kvm.rules
          sudo udevadm control --reload-rules
          sudo udevadm trigger --settle --name-match=kvm

      # The runner's own SDK goes, so that Tapdeck's set-up is tested too, and has the room that it needs.
      - name: Start with no SDK
        run: |
          sudo rm -rf "$ANDROID_HOME"
          echo "TAPDECK_HOME=$RUNNER_TEMP/tapdeck" >> "$GITHUB_ENV"

      - name: Set up and boot an emulator
        run: |
          node bin/tapdeck.js devices setup --api ${{ matrix.api }} --accept-licenses
          node bin/tapdeck.js doctor
          node bin/tapdeck.js devices boot tapdeck-${{ matrix.api }}

      - name: Skip Chrome's welcome screens
        run: |
          adb="$TAPDECK_HOME/android/sdk/platform-tools/adb"
          "$adb" shell 'echo "chrome --disable-fre --no-first-run --no-default-browser-check" > /data/local/tmp/chrome-command-line'
          "$adb" shell am set-debug-app --persistent com.android.chrome
          "$adb" shell pm grant com.android.chrome android.permission.POST_NOTIFICATIONS || true

      - name: Run the device contract
        run: node bin/tapdeck.js doctor --device tapdeck-${{ matrix.api }}

      - name: Run a flow on a native app
        run: >-
          node bin/tapdeck.js run --project test/devices/fixtures/api-demos
          --app node_modules/android-apidemos/apks/ApiDemos-debug.apk --device tapdeck-${{ matrix.api }}

      - if: failure()
        uses: actions/upload-artifact@v4
        with:
          name: android-${{ matrix.api }}
          path: |
            ${{ runner.temp }}/tapdeck/android/logs
            ${{ runner.temp }}/tapdeck/runs

  ios:
    runs-on: macos-latest
    timeout-minutes: 50
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 24
          cache: npm
      - run: npm run build

      - name: Build WebDriverAgent and boot a simulator
        run: |
          export TAPDECK_HOME="$RUNNER_TEMP/tapdeck"
          echo "TAPDECK_HOME=$TAPDECK_HOME" >> "$GITHUB_ENV"
          node bin/tapdeck.js devices setup --ios
          node bin/tapdeck.js doctor
          node bin/tapdeck.js devices boot Tapdeck

      - name: Run the device contract
        run: node bin/tapdeck.js doctor --device Tapdeck

      - name: Run a flow on a native app
        if: ${{ !cancelled() }}
        run: >-
          node bin/tapdeck.js run --project test/devices/fixtures/ios-settings
          --app com.apple.Preferences --device Tapdeck --step-timeout 30

      - if: failure()
        uses: actions/upload-artifact@v4
        with:
          name: ios
          path: ${{ runner.temp }}/tapdeck/runs

  xcuitest-driver:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 24
          cache: npm
      - name: Run the iOS tests with Appium's real XCUITest driver, on the stand-in
        run: |
          export XCUITEST_HOME="$RUNNER_TEMP/xcuitest"
          npm install --prefix "$XCUITEST_HOME" --ignore-scripts appium@4 appium-xcuitest-driver@13
          npm test -- ios
