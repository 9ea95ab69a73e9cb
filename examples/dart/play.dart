// Scores a throw, reads a problem, and plays on advice against the computer.
// docs/clients.md says how to generate the farkle package and run this.
import 'dart:convert';

import 'package:farkle/api.dart';

Future<void> main(List<String> args) async {
  final client = ApiClient(basePath: args[0]);
  final scoring = ScoringApi(client), games = GamesApi(client), advice = AdviceApi(client);

  final houseRule = RuleOverrides(fiveOfAKind: List.filled(6, 2000));
  final fiveTwos = ScoreRequest(dice: [2, 2, 2, 2, 2], rules: houseRule);
  print('Five 2s score ${(await scoring.scoreThrow(fiveTwos))!.points}');

  try {
    await scoring.scoreThrow(fiveTwos..keep = [2]);
  } on ApiException catch (refusal) {
    print('One 2 is refused: ${Problem.fromJson(jsonDecode(refusal.message!))!.code}');
  }

  final rules = RuleOverrides(preset: PresetName.dice10000, target: 3000);
  final start = NewGameRequest(players: ['Ada', 'Computer'], rules: rules);
  var reply = (await games.createGame(newGameRequest: start))!;

  final computer = GameAction(type: GameActionTypeEnum.auto, seats: [1]);
  while (reply.game.phase != Phase.finished) {
    final best = (await advice.adviseGame(StateRequest(state: reply.state)))!.actions.first;
    final move = ReplayRequest(state: reply.state, actions: [best.action, computer]);
    reply = (await games.replayGame(move))!;
    for (final event in reply.events.where((e) => e.type == 'banked' || e.type == 'won')) {
      print('${reply.game.players[event.player].name} ${event.type} ${event.score}');
    }
  }
  client.client.close();
}
