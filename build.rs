//! The build script of `crates/ohos-bridge`: it sets up linking against N-API.

fn main() {
    napi_build_ohos::setup();
}
