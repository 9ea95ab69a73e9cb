// Scores a throw, reads a problem, and plays on advice against the computer.
// docs/clients.md says how to generate the Farkle package and run this.
import Farkle
import Foundation

func scoreThrows() async throws {
    let rules = RuleOverrides(fiveOfAKind: Array(repeating: 2000, count: 6))
    var fiveTwos = ScoreRequest(rules: rules, dice: [2, 2, 2, 2, 2])
    print("Five 2s score", try await ScoringAPI.scoreThrow(scoreRequest: fiveTwos).points)

    fiveTwos.keep = [2]
    do {
        _ = try await ScoringAPI.scoreThrow(scoreRequest: fiveTwos)
    } catch {
        guard case .error(_, let body?, _, _) = error else { throw error }
        print("One 2 is refused:", try JSONDecoder().decode(Problem.self, from: body).code)
    }
}

func playGame() async throws {
    let rules = RuleOverrides(preset: .dice10000, target: 3000)
    var reply = try await GamesAPI.createGame(
        newGameRequest: NewGameRequest(rules: rules, players: ["Ada", "Computer"]))

    let computer = GameAction(type: .auto, seats: [1])
    while reply.game.phase != .finished {
        let advice = try await AdviceAPI.adviseGame(stateRequest: StateRequest(state: reply.state))
        let actions = [advice.actions[0].action, computer]
        reply = try await GamesAPI.replayGame(
            replayRequest: ReplayRequest(state: reply.state, actions: actions))
        for event in reply.events where ["banked", "won"].contains(event.type) {
            print(reply.game.players[event.player].name, event.type, event.score ?? 0)
        }
    }
}

FarkleAPIConfiguration.shared.basePath = CommandLine.arguments[1]
try await scoreThrows()
try await playGame()
