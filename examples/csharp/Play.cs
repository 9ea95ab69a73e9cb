// Scores a throw, reads a problem, and plays on advice against the computer.
// docs/clients.md says how to generate the Farkle library and run this.
using Farkle.Api;
using Farkle.Extensions;
using Farkle.Model;
using Microsoft.Extensions.DependencyInjection;

var services = new ServiceCollection();
services.AddApi(options => options.AddApiHttpClients(client => client.BaseAddress = new Uri(args[0])));
var provider = services.BuildServiceProvider();
var scoring = provider.GetRequiredService<IScoringApi>();
var games = provider.GetRequiredService<IGamesApi>();
var advice = provider.GetRequiredService<IAdviceApi>();

var houseRule = new RuleOverrides { FiveOfAKind = [2000, 2000, 2000, 2000, 2000, 2000] };
var fiveTwos = new ScoreRequest([2, 2, 2, 2, 2]) { Rules = houseRule };
Console.WriteLine($"Five 2s score {(await scoring.ScoreThrowAsync(fiveTwos)).Ok()!.Points}");

fiveTwos.Keep = [2];
Console.WriteLine($"One 2 is refused: {(await scoring.ScoreThrowAsync(fiveTwos)).Conflict()!.Code}");

var rules = new RuleOverrides { Preset = PresetName.Dice10000, Target = 3000 };
var start = new NewGameRequest { Players = ["Ada", "Computer"], Rules = rules };
var reply = (await games.CreateGameAsync(start)).Ok()!;

var computer = new GameAction(GameAction.TypeEnum.Auto) { Seats = [1] };
while (reply.Game.Phase != Phase.Finished)
{
    var best = (await advice.AdviseGameAsync(new StateRequest(reply.State))).Ok()!.Actions[0];
    var move = new ReplayRequest(reply.State) { Actions = [best.Action, computer] };
    reply = (await games.ReplayGameAsync(move)).Ok()!;
    foreach (var happened in reply.Events.Where(e => e.Type is "banked" or "won"))
        Console.WriteLine($"{reply.Game.Players[happened.Player].Name} {happened.Type} {happened.Score}");
}
