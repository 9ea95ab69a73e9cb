// As much of package:http as the generated client names, over dart:io. The API has no uploads.
import 'dart:async';
import 'dart:convert';
import 'dart:io';
import 'dart:typed_data';

class ClientException implements Exception {}

class AbortableRequest {
  AbortableRequest(this.method, this.url, {Future<void>? abortTrigger});
  final String method;
  final Uri url;
  final headers = <String, String>{};
  List<int> bodyBytes = [];
  set body(String text) => bodyBytes = utf8.encode(text);
  set bodyFields(Map<String, String> _) => throw UnimplementedError();
}

class Response {
  Response(this.statusCode, this.headers, this.bodyBytes);
  static Response fromStream(Response response) => response;
  final int statusCode;
  final Map<String, String> headers;
  final Uint8List bodyBytes;
  String get body => utf8.decode(bodyBytes);
}

class Client {
  final _client = HttpClient();

  Future<Response> send(AbortableRequest request) async {
    final outgoing = await _client.openUrl(request.method, request.url);
    request.headers.forEach(outgoing.headers.set);
    final reply = await (outgoing..add(request.bodyBytes)).close();
    final bytes = Uint8List.fromList(await reply.expand((chunk) => chunk).toList());
    return Response(reply.statusCode, {'content-type': '${reply.headers.contentType}'}, bytes);
  }

  void close() => _client.close();
}

abstract class MultipartFile {
  int get length;
  Stream<List<int>> finalize();
}

class MultipartRequest extends AbortableRequest {
  MultipartRequest(super.method, super.url, {super.abortTrigger});
  final fields = <String, String>{};
  final files = <MultipartFile>[];
  int? contentLength;
  late EventSink<List<int>> sink;
}

typedef AbortableMultipartRequest = MultipartRequest;
typedef AbortableStreamedRequest = MultipartRequest;
