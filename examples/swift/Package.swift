// swift-tools-version:6.0
import PackageDescription

let package = Package(
    name: "Play",
    platforms: [.macOS(.v13)],
    dependencies: [.package(path: "farkle")],
    targets: [
        .executableTarget(name: "Play", dependencies: [.product(name: "Farkle", package: "farkle")])
    ]
)
