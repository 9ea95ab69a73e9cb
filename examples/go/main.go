// Scores a throw, reads a problem, and plays on advice against the computer.
// docs/clients.md says how to generate the farkle package and run this.
package main

import (
	"context"
	"errors"
	"fmt"
	"log"
	"os"

	"example/farkle"
)

func main() {
	config := farkle.NewConfiguration()
	config.Servers[0].URL = os.Args[1]
	api, ctx := farkle.NewAPIClient(config), context.Background()

	throw := farkle.NewScoreRequest([]int32{2, 2, 2, 2, 2})
	throw.SetRules(farkle.RuleOverrides{FiveOfAKind: []int32{2000, 2000, 2000, 2000, 2000, 2000}})
	fmt.Println("Five 2s score", must(api.ScoringAPI.ScoreThrow(ctx).ScoreRequest(*throw).Execute()).Points)

	throw.SetKeep([]int32{2})
	_, _, err := api.ScoringAPI.ScoreThrow(ctx).ScoreRequest(*throw).Execute()
	if refusal := (*farkle.GenericOpenAPIError)(nil); errors.As(err, &refusal) {
		fmt.Println("One 2 is refused:", refusal.Model().(farkle.Problem).Code)
	}

	rules := farkle.RuleOverrides{}
	rules.SetPreset(farkle.DICE_10000)
	rules.SetTarget(3000)
	start := farkle.NewGameRequest{Players: []string{"Ada", "Computer"}}
	start.SetRules(rules)
	reply := must(api.GamesAPI.CreateGame(ctx).NewGameRequest(start).Execute())

	computer := farkle.GameAction{Type: "auto", Seats: []int32{1}}
	for reply.Game.Phase != farkle.FINISHED {
		advice := must(api.AdviceAPI.AdviseGame(ctx).StateRequest(farkle.StateRequest{State: reply.State}).Execute())
		move := farkle.ReplayRequest{State: reply.State, Actions: []farkle.GameAction{advice.Actions[0].Action, computer}}
		reply = must(api.GamesAPI.ReplayGame(ctx).ReplayRequest(move).Execute())
		for _, event := range reply.Events {
			if event.Type == "banked" || event.Type == "won" {
				fmt.Println(reply.Game.Players[event.Player].Name, event.Type, event.GetScore())
			}
		}
	}
}

func must[Reply any](reply Reply, _ any, err error) Reply {
	if err != nil {
		log.Fatal(err)
	}
	return reply
}
