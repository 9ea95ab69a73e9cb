name: play
publish_to: none
environment:
  sdk: ^3.0.0
dependencies:
  farkle:
    path: farkle
