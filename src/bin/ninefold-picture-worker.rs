fn main() {
    ninefold_worker::serve_pictures();
}
