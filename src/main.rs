fn main() {
    ninefold_app::start();
}
