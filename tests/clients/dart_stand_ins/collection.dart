// The generated models name this in `==`, which the example does not use.
class DeepCollectionEquality {
  const DeepCollectionEquality();
  bool equals(Object? one, Object? other) => throw UnimplementedError();
}
