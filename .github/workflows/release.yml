# Builds for every platform and drafts a release. docs/releasing.md lists the secrets.
# Tauri takes an empty variable for a real one, so a platform's are unset if it has no certificate.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  version:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - name: Check that the tag is the version in Cargo.toml
        run: grep --fixed-strings --line-regexp "version = \"${GITHUB_REF_NAME#v}\"" Cargo.toml

  linux:
    needs: version
    runs-on: ubuntu-latest
    # A program runs on no older C library than it was built with.
    container: node:22-bookworm
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/tools
      - run: npm run build
      - run: |
          mkdir out
          cp target/release/bundle/deb/*.deb target/release/bundle/rpm/*.rpm out
          tar -czf out/hanoi-linux-x86_64.tar.gz LICENSE -C crates/cli licences.txt -C ../../target/release hanoi
      - uses: actions/upload-artifact@v5
        with: { name: release-linux, path: out }

  windows:
    needs: version
    runs-on: windows-latest
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/tools
      - name: Prepare to sign
        env:
          SIGN_SETUP: ${{ secrets.WINDOWS_SIGN_SETUP }}
          SIGN_COMMAND: ${{ secrets.WINDOWS_SIGN_COMMAND }}
          CERTIFICATE: ${{ secrets.WINDOWS_CERTIFICATE }}
          PASSWORD: ${{ secrets.WINDOWS_CERTIFICATE_PASSWORD }}
          TIMESTAMP_URL: ${{ secrets.WINDOWS_TIMESTAMP_URL }}
        shell: pwsh
        run: |
          if ($env:SIGN_COMMAND) {
            if ($env:SIGN_SETUP) { Invoke-Expression $env:SIGN_SETUP }
            $windows = @{ signCommand = $env:SIGN_COMMAND }
          } elseif ($env:CERTIFICATE) {
            $file = "$env:RUNNER_TEMP/certificate.pfx"
            [IO.File]::WriteAllBytes($file, [Convert]::FromBase64String($env:CERTIFICATE))
            $password = ConvertTo-SecureString $env:PASSWORD -AsPlainText -Force
            $certificate = Import-PfxCertificate $file Cert:\CurrentUser\My -Password $password
            $windows = @{
              certificateThumbprint = $certificate.Thumbprint
              digestAlgorithm = "sha256"
              timestampUrl = $env:TIMESTAMP_URL
              tsp = $true
            }
          } else { "::warning::The Windows build is unsigned."; exit }
          @{ bundle = @{ windows = $windows } } | ConvertTo-Json -Depth 3 |
            Set-Content src-tauri/tauri.windows.conf.json
      - run: npm run build
      - shell: bash
        run: |
          mkdir out
          cp target/release/bundle/nsis/*.exe out
          7z a out/hanoi-windows-x86_64.zip LICENSE ./crates/cli/licences.txt ./target/release/hanoi.exe
      - uses: actions/upload-artifact@v5
        with: { name: release-windows, path: out }

  macos:
    needs: version
    runs-on: macos-latest
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/tools
      - run: rustup target add aarch64-apple-darwin x86_64-apple-darwin
      - env:
          APPLE_CERTIFICATE: ${{ secrets.APPLE_CERTIFICATE }}
          APPLE_CERTIFICATE_PASSWORD: ${{ secrets.APPLE_CERTIFICATE_PASSWORD }}
          APPLE_SIGNING_IDENTITY: ${{ secrets.APPLE_SIGNING_IDENTITY }}
          APPLE_ID: ${{ secrets.APPLE_ID }}
          APPLE_PASSWORD: ${{ secrets.APPLE_PASSWORD }}
          APPLE_TEAM_ID: ${{ secrets.APPLE_TEAM_ID }}
        run: |
          if [ -z "$APPLE_CERTIFICATE" ]; then
            echo "::warning::The macOS build is signed ad hoc, and not notarised."
            unset "${!APPLE_@}"
          fi
          npm run build -- --target universal-apple-darwin
      - run: |
          mkdir out
          cp target/universal-apple-darwin/release/bundle/dmg/*.dmg out
          tar -czf out/hanoi-macos-arm64.tar.gz LICENSE -C crates/cli licences.txt -C ../../target/release hanoi
      - uses: actions/upload-artifact@v5
        with: { name: release-macos, path: out }

  android:
    needs: version
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/tools
      - uses: actions/setup-java@v5
        with: { distribution: temurin, java-version: 21 }
      - env:
          ANDROID_KEYSTORE: ${{ secrets.ANDROID_KEYSTORE }}
          ANDROID_KEYSTORE_PASSWORD: ${{ secrets.ANDROID_KEYSTORE_PASSWORD }}
          ANDROID_KEY_ALIAS: ${{ secrets.ANDROID_KEY_ALIAS }}
        run: |
          if [ -z "$ANDROID_KEYSTORE" ]; then
            echo "::warning::The Android build is unsigned, and no phone will install it."
          else
            export ANDROID_KEYSTORE_FILE="$RUNNER_TEMP/release.jks"
            base64 --decode <<< "$ANDROID_KEYSTORE" > "$ANDROID_KEYSTORE_FILE"
          fi
          # Google Play asks for 16 KB pages, which are the default from NDK 28.
          NDK_HOME="$ANDROID_NDK_LATEST_HOME" npm run android
      - run: |
          mkdir out
          outputs=src-tauri/gen/android/app/build/outputs
          cp "$outputs"/apk/universal/release/*.apk out/tower-of-hanoi.apk
          cp "$outputs"/bundle/universalRelease/*.aab out/tower-of-hanoi.aab
      - uses: actions/upload-artifact@v5
        with: { name: release-android, path: out }

  ios:
    needs: version
    runs-on: macos-latest
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/tools
      - env:
          APPLE_DEVELOPMENT_TEAM: ${{ secrets.APPLE_TEAM_ID }}
          IOS_CERTIFICATE: ${{ secrets.IOS_CERTIFICATE }}
          IOS_CERTIFICATE_PASSWORD: ${{ secrets.IOS_CERTIFICATE_PASSWORD }}
          IOS_MOBILE_PROVISION: ${{ secrets.IOS_MOBILE_PROVISION }}
        run: |
          if [ -z "$IOS_CERTIFICATE" ]; then
            echo "::warning::The iOS build is unsigned, and no phone will install it."
            unset APPLE_DEVELOPMENT_TEAM "${!IOS_@}"
          fi
          npm run ios -- --export-method app-store-connect
      - run: |
          mkdir out
          cp src-tauri/gen/apple/build/arm64/*.ipa out/tower-of-hanoi.ipa
      - uses: actions/upload-artifact@v5
        with: { name: release-ios, path: out }

  web:
    needs: version
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/tools
      - run: npm run web -- --build
      - run: |
          mkdir out
          cp target/tower-of-hanoi.html out
          cd target/web
          zip -r ../../out/tower-of-hanoi-web.zip .
      - uses: actions/upload-pages-artifact@v4
        with: { path: target/web }
      - uses: actions/upload-artifact@v5
        with: { name: release-web, path: out }

  pages:
    if: vars.PUBLISH_PAGES == 'true'
    needs: web
    runs-on: ubuntu-latest
    permissions: { pages: write, id-token: write }
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4

  draft:
    needs: [linux, windows, macos, android, ios, web]
    # One platform's failure must not hold back the others.
    if: ${{ !cancelled() && contains(needs.*.result, 'success') }}
    runs-on: ubuntu-latest
    permissions: { contents: write }
    steps:
      - uses: actions/checkout@v5
      - uses: actions/download-artifact@v6
        with: { pattern: release-*, merge-multiple: true, path: out }
      - env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
          JOBS: ${{ toJSON(needs) }}
        run: node scripts/release.js
