// Scores a throw, reads a problem, and plays on advice against the computer.
// It sends the generated models with Java's own HTTP client. docs/clients.md says how to run it.
import com.google.gson.Gson
import farkle.models.*
import java.net.URI
import java.net.http.HttpClient
import java.net.http.HttpRequest
import java.net.http.HttpResponse

class Refused(val problem: Problem) : Exception(problem.detail)

class Farkle(val address: String) {
    val http: HttpClient = HttpClient.newHttpClient()
    val gson = Gson()

    inline fun <reified Reply> post(path: String, body: Any): Reply {
        val request = HttpRequest.newBuilder(URI(address + path))
            .header("Content-Type", "application/json")
            .POST(HttpRequest.BodyPublishers.ofString(gson.toJson(body)))
        val response = http.send(request.build(), HttpResponse.BodyHandlers.ofString())
        if (response.statusCode() != 200) throw Refused(gson.fromJson(response.body(), Problem::class.java))
        return gson.fromJson(response.body(), Reply::class.java)
    }
}

fun main(args: Array<String>) {
    val farkle = Farkle(args[0])

    val fiveTwos = ScoreRequest(List(5) { 2 }, RuleOverrides(fiveOfAKind = List(6) { 2000 }))
    println("Five 2s score ${farkle.post<ScoreReply>("/score", fiveTwos).points}")

    try {
        farkle.post<ScoreReply>("/score", fiveTwos.copy(keep = listOf(2)))
    } catch (refusal: Refused) {
        println("One 2 is refused: ${refusal.problem.code}")
    }

    val rules = RuleOverrides(preset = PresetName.dice_10000, target = 3000)
    var reply: GameReply = farkle.post("/games", NewGameRequest(rules, listOf("Ada", "Computer")))

    val computer = GameAction(GameAction.Type.auto, seats = listOf(1))
    while (reply.game.phase != Phase.finished) {
        val best = farkle.post<Advice>("/games/advice", StateRequest(reply.state)).actions.first()
        reply = farkle.post("/games/replay", ReplayRequest(reply.state, listOf(best.action, computer)))
        for (event in reply.events.filter { it.type in setOf("banked", "won") }) {
            println("${reply.game.players[event.player].name} ${event.type} ${event.score}")
        }
    }
}
