"""The running kiosk. All of it but `window` runs in a test with no window, on a virtual clock."""
