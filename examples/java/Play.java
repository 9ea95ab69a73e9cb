// Scores a throw, reads a problem, and plays on advice against the computer.
// docs/clients.md says how to generate the farkle package and run this.
import farkle.ApiClient;
import farkle.ApiException;
import farkle.api.*;
import farkle.model.*;
import java.util.Collections;
import java.util.List;

public class Play {
  public static void main(String[] args) throws Exception {
    var client = new ApiClient();
    client.updateBaseUri(args[0]);
    var scoring = new ScoringApi(client);
    var games = new GamesApi(client);
    var advice = new AdviceApi(client);

    var houseRule = new RuleOverrides().fiveOfAKind(Collections.nCopies(6, 2000));
    var fiveTwos = new ScoreRequest().dice(List.of(2, 2, 2, 2, 2)).rules(houseRule);
    System.out.println("Five 2s score " + scoring.scoreThrow(fiveTwos).getPoints());

    try {
      scoring.scoreThrow(fiveTwos.keep(List.of(2)));
    } catch (ApiException refusal) {
      var problem = client.getObjectMapper().readValue(refusal.getResponseBody(), Problem.class);
      System.out.println("One 2 is refused: " + problem.getCode());
    }

    var rules = new RuleOverrides().preset(PresetName.DICE_10000).target(3000);
    var reply = games.createGame(new NewGameRequest().players(List.of("Ada", "Computer")).rules(rules));

    var computer = new GameAction().type(GameAction.TypeEnum.AUTO).seats(List.of(1));
    while (reply.getGame().getPhase() != Phase.FINISHED) {
      var best = advice.adviseGame(new StateRequest().state(reply.getState())).getActions().get(0);
      var actions = List.of(best.getAction(), computer);
      reply = games.replayGame(new ReplayRequest().state(reply.getState()).actions(actions));
      for (var event : reply.getEvents()) {
        if (List.of("banked", "won").contains(event.getType())) {
          var name = reply.getGame().getPlayers().get(event.getPlayer()).getName();
          System.out.println(name + " " + event.getType() + " " + event.getScore());
        }
      }
    }
  }
}
