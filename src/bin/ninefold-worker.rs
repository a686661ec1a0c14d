fn main() {
    ninefold_worker::serve::<ninefold_worker::Logic>();
}
