# Generated from the marshmallow schemas by `make contract`. Do not edit.
openapi: 3.1.0
info:
  title: Farkle
  version: 1.1.0
  description: |
    A stateless API for the dice game Farkle. It knows every rule, so your client needs none.

    ## Score a throw

    ```sh
    curl localhost:8000/score -d '{"dice": [5, 1, 2, 1, 3, 1]}'
    ```

    The reply has the best `keep`, its `points` and its `melds`. `/choices` lists every legal keep.

    ## Play a game

    1. `POST /games` with `{"players": ["Ada", "Bo"]}`. Store the reply's `state`.
    2. `POST /games/advance` with that `state` and `"action": {"type": "roll"}`.
    3. While `game.phase` is `choose`, let the player pick one of `choices`. Send its `keep` in
       `{"type": "roll", "keep": [1, 5]}` to roll on or, if it `can_bank`, in
       `{"type": "bank", "keep": [1, 5]}`.
    4. Store each new `state`, draw `game` and animate `events`, until `game.phase` is `finished`.

    `{"type": "auto"}` has the computer play a turn, and `/games/advice` gives a hint. The same state
    and action always give the same reply: a retry is safe, and undo is keeping the earlier state.
    Where cheating matters, keep `state` and any seed on your backend.

    ## Change the rules

    `rules` is a preset and any overrides, such as `{"preset": "zilch", "target": 5000}`. `GET /rules`
    lists the presets. The default, `classic`, has no five of a kind; `cardgames` adds it.

    ## Stay compatible

    Requests are strict: an unknown field is refused, and a null one counts as absent. Replies may gain
    fields, and new values of `type`, `kind`, `code` and `objective`. Ignore what you do not know.

    ## Errors

    Every error is `application/problem+json`, with a stable `code` and a `detail` that says what to
    change. Where several 409 codes fit, the first is given.

    <details><summary>Every code</summary>

    | Status | `code` | When |
    |---|---|---|
    | 400 | `malformed_json` | The body is not JSON. |
    | 400 | `bad_header` | The Host header is impossible. |
    | 404 | `not_found` | There is no such route. |
    | 405 | `method_not_allowed` | The route takes another method. |
    | 408 | `request_timeout` | The body was not complete in 10 seconds. |
    | 409 | `game_over` | The game is finished. |
    | 409 | `not_your_turn` | `player` is not up. |
    | 409 | `wrong_dice_source` | The action, or its `dice`, is for the other source. |
    | 409 | `too_late` | `join` or `set_score` in the final round. |
    | 409 | `bad_seat` | There is no such active seat, or the table is full. |
    | 409 | `nothing_to_keep` | A bank or a `keep` with no dice on the table. |
    | 409 | `keep_required` | A roll with dice on the table and no `keep`. |
    | 409 | `illegal_keep` | Dice that were not thrown, or that do not all score. |
    | 409 | `wrong_dice` | Manual `dice` are missing, or not as many as are rolled. |
    | 409 | `must_roll` | A bank on forced hot dice. |
    | 409 | `below_minimum` | A bank under the opening score or the minimum bank. |
    | 413 | `body_too_large` | The body is over 1 MiB, or comes in thousands of chunks. |
    | 415 | `unsupported_media_type` | The body is labelled as something other than JSON. |
    | 422 | `invalid_request` | A field is missing, unknown or has an illegal value. |
    | 422 | `invalid_state` | Not a state, damaged, or signed with a key that is not here. |
    | 422 | `unsupported_version` | The state has a format that this release does not read. |
    | 422 | `too_many_throws` | The request would roll over 5,000 times. |
    | 429 | `rate_limited` | Too many requests. Only a proxy in front sends this. |
    | 500 | `internal_error` | A fault in the service. |
    | 503 | `not_ready` | The server is shutting down. |
    | 503 | `overloaded` | The server has no room for this request now. See `Retry-After`. |

    </details>
servers:
- url: http://127.0.0.1:8000
  description: Where `make run` listens.
security: []
tags:
- name: Scoring
  description: Single throws, with no game.
- name: Games
  description: Whole games. You hold the `state`; the service stores nothing.
- name: Advice
  description: The best move, and the odds.
- name: Service
  description: Health, metrics and this contract.
paths:
  /score:
    post:
      operationId: scoreThrow
      tags: [Scoring]
      summary: Score a throw
      description: Gives the choice with the most points or, with `keep`, that selection.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ScoreRequest'
            examples:
              the_best_choice:
                summary: The best choice
                value:
                  dice: [5, 1, 2, 1, 3, 1]
              a_selection:
                summary: A selection
                value:
                  dice: [5, 1, 2, 1, 3, 1]
                  keep: [1, 5]
              a_farkle:
                summary: A farkle
                value:
                  dice: [2, 3, 4, 6]
              house_rules:
                summary: House rules
                value:
                  dice: [2, 2, 2, 2, 2, 3]
                  rules:
                    five_of_a_kind: [2000, 2000, 2000, 2000, 2000, 2000]
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ScoreReply'
              examples:
                the_best_choice:
                  summary: The best choice
                  value:
                    dice: [5, 1, 2, 1, 3, 1]
                    farkle: false
                    keep: [1, 1, 1, 5]
                    positions: [0, 1, 3, 5]
                    points: 1050
                    dice_left: 2
                    hot_dice: false
                    melds:
                    - kind: three_of_a_kind
                      dice: [1, 1, 1]
                      points: 1000
                    - kind: single
                      dice: [5]
                      points: 50
                a_selection:
                  summary: A selection
                  value:
                    dice: [5, 1, 2, 1, 3, 1]
                    farkle: false
                    keep: [1, 5]
                    positions: [0, 1]
                    points: 150
                    dice_left: 4
                    hot_dice: false
                    melds:
                    - kind: single
                      dice: [1]
                      points: 100
                    - kind: single
                      dice: [5]
                      points: 50
                a_farkle:
                  summary: A farkle
                  value:
                    dice: [2, 3, 4, 6]
                    farkle: true
                    keep: []
                    positions: []
                    points: 0
                    dice_left: 0
                    hot_dice: false
                    melds: []
                house_rules:
                  summary: House rules
                  value:
                    dice: [2, 2, 2, 2, 2, 3]
                    farkle: false
                    keep: [2, 2, 2, 2, 2]
                    positions: [0, 1, 2, 3, 4]
                    points: 2000
                    dice_left: 1
                    hot_dice: false
                    melds:
                    - kind: five_of_a_kind
                      dice: [2, 2, 2, 2, 2]
                      points: 2000
        '400':
          description: |-
            - `malformed_json`: The body is not JSON.
            - `bad_header`: The Host header is impossible.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: '- `request_timeout`: The body was not complete in 10 seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '- `illegal_keep`: Dice that were not thrown, or that do not all score.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                a_die_that_does_not_score:
                  summary: A die that does not score
                  value:
                    title: Conflict
                    status: 409
                    code: illegal_keep
                    detail: Every kept die must score, and in [1, 2] not all do. The best keep here is
                      [1, 1, 1, 5].
                    errors:
                    - pointer: /keep
                      detail: Every kept die must score, and in [1, 2] not all do. The best keep here
                        is [1, 1, 1, 5].
                  x-request:
                    dice: [5, 1, 2, 1, 3, 1]
                    keep: [1, 2]
        '413':
          description: '- `body_too_large`: The body is over 1 MiB, or comes in thousands of chunks.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: '- `unsupported_media_type`: The body is labelled as something other than JSON.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '- `invalid_request`: A field is missing, unknown or has an illegal value.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                a_misspelt_rule:
                  summary: A misspelt rule
                  value:
                    title: Unprocessable Content
                    status: 422
                    code: invalid_request
                    detail: '/rules/three_pair: Unknown field "three_pair". Did you mean "three_pairs"?'
                    errors:
                    - pointer: /rules/three_pair
                      detail: Unknown field "three_pair". Did you mean "three_pairs"?
                  x-request:
                    dice: [5, 1, 2, 1, 3, 1]
                    rules:
                      three_pair: 750
        '500':
          description: '- `internal_error`: A fault in the service.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `overloaded`: The server has no room for this request now. See `Retry-After`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /choices:
    post:
      operationId: listChoices
      tags: [Scoring]
      summary: List every legal keep
      description: A selection is legal exactly when its sorted faces are some choice's `keep`.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ChoicesRequest'
            examples:
              a_one_and_a_five:
                summary: A one and a five
                value:
                  dice: [1, 5, 3, 4]
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ChoicesReply'
              examples:
                a_one_and_a_five:
                  summary: A one and a five
                  value:
                    dice: [1, 5, 3, 4]
                    farkle: false
                    choices:
                    - keep: [1, 5]
                      positions: [0, 1]
                      points: 150
                      dice_left: 2
                      hot_dice: false
                      melds:
                      - kind: single
                        dice: [1]
                        points: 100
                      - kind: single
                        dice: [5]
                        points: 50
                    - keep: [1]
                      positions: [0]
                      points: 100
                      dice_left: 3
                      hot_dice: false
                      melds:
                      - kind: single
                        dice: [1]
                        points: 100
                    - keep: [5]
                      positions: [1]
                      points: 50
                      dice_left: 3
                      hot_dice: false
                      melds:
                      - kind: single
                        dice: [5]
                        points: 50
        '400':
          description: |-
            - `malformed_json`: The body is not JSON.
            - `bad_header`: The Host header is impossible.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: '- `request_timeout`: The body was not complete in 10 seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '- `body_too_large`: The body is over 1 MiB, or comes in thousands of chunks.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: '- `unsupported_media_type`: The body is labelled as something other than JSON.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '- `invalid_request`: A field is missing, unknown or has an illegal value.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '- `internal_error`: A fault in the service.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `overloaded`: The server has no room for this request now. See `Retry-After`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /score/batch:
    post:
      operationId: scoreBatch
      tags: [Scoring]
      summary: Score many throws
      description: Gives the best choice's points for each, under one set of rules.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BatchRequest'
            examples:
              three_throws:
                summary: Three throws
                value:
                  throws: [[5, 1, 2, 1, 3, 1], [2, 3, 4], [1, 2, 3, 4, 5, 6]]
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BatchReply'
              examples:
                three_throws:
                  summary: Three throws
                  value:
                    results:
                    - points: 1050
                      farkle: false
                      hot_dice: false
                    - points: 0
                      farkle: true
                      hot_dice: false
                    - points: 2500
                      farkle: false
                      hot_dice: true
        '400':
          description: |-
            - `malformed_json`: The body is not JSON.
            - `bad_header`: The Host header is impossible.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: '- `request_timeout`: The body was not complete in 10 seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '- `body_too_large`: The body is over 1 MiB, or comes in thousands of chunks.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: '- `unsupported_media_type`: The body is labelled as something other than JSON.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '- `invalid_request`: A field is missing, unknown or has an illegal value.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '- `internal_error`: A fault in the service.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `overloaded`: The server has no room for this request now. See `Retry-After`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /rules:
    get:
      operationId: listPresets
      tags: [Scoring]
      summary: List the presets
      description: Each comes with every rule filled in. A released preset never changes.
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PresetsReply'
              examples:
                the_presets:
                  summary: The presets
                  value:
                    presets:
                    - name: classic
                      description: 'The default: four and six of a kind, three pairs and the run, but
                        no five of a kind.'
                      rules:
                        dice_count: 6
                        single: [100, 0, 0, 0, 50, 0]
                        three_of_a_kind: [1000, 200, 300, 400, 500, 600]
                        four_of_a_kind: [1000, 1000, 1000, 1000, 1000, 1000]
                        five_of_a_kind: [0, 0, 0, 0, 0, 0]
                        six_of_a_kind: [3000, 3000, 3000, 3000, 3000, 3000]
                        three_pairs: 1500
                        repeated_pairs: true
                        four_and_pair: 0
                        two_triplets: 0
                        full_house: 0
                        run: 2500
                        low_run: 0
                        high_run: 0
                        no_score: 0
                        target: 10000
                        opening_score: 0
                        minimum_bank: 0
                        final_round: false
                        forced_hot_dice: false
                        farkle_penalty: 0
                        farkle_streak: 3
                    - name: basic
                      description: Ones, fives and triples only, as in Busche and Neller's "Optimal Play
                        of the Farkle Dice Game" (2017).
                      rules:
                        dice_count: 6
                        single: [100, 0, 0, 0, 50, 0]
                        three_of_a_kind: [1000, 200, 300, 400, 500, 600]
                        four_of_a_kind: [0, 0, 0, 0, 0, 0]
                        five_of_a_kind: [0, 0, 0, 0, 0, 0]
                        six_of_a_kind: [0, 0, 0, 0, 0, 0]
                        three_pairs: 0
                        repeated_pairs: false
                        four_and_pair: 0
                        two_triplets: 0
                        full_house: 0
                        run: 0
                        low_run: 0
                        high_run: 0
                        no_score: 0
                        target: 10000
                        opening_score: 0
                        minimum_bank: 0
                        final_round: false
                        forced_hot_dice: false
                        farkle_penalty: 0
                        farkle_streak: 3
                    - name: cardgames
                      description: 'As at cardgames.io/farkle: classic, with five of a kind.'
                      rules:
                        dice_count: 6
                        single: [100, 0, 0, 0, 50, 0]
                        three_of_a_kind: [1000, 200, 300, 400, 500, 600]
                        four_of_a_kind: [1000, 1000, 1000, 1000, 1000, 1000]
                        five_of_a_kind: [2000, 2000, 2000, 2000, 2000, 2000]
                        six_of_a_kind: [3000, 3000, 3000, 3000, 3000, 3000]
                        three_pairs: 1500
                        repeated_pairs: true
                        four_and_pair: 0
                        two_triplets: 0
                        full_house: 0
                        run: 2500
                        low_run: 0
                        high_run: 0
                        no_score: 0
                        target: 10000
                        opening_score: 0
                        minimum_bank: 0
                        final_round: false
                        forced_hot_dice: false
                        farkle_penalty: 0
                        farkle_streak: 3
                    - name: playmonster
                      description: 'The boxed game: 500 to get on the board, two triplets, and a final
                        round.'
                      rules:
                        dice_count: 6
                        single: [100, 0, 0, 0, 50, 0]
                        three_of_a_kind: [300, 200, 300, 400, 500, 600]
                        four_of_a_kind: [1000, 1000, 1000, 1000, 1000, 1000]
                        five_of_a_kind: [2000, 2000, 2000, 2000, 2000, 2000]
                        six_of_a_kind: [3000, 3000, 3000, 3000, 3000, 3000]
                        three_pairs: 1500
                        repeated_pairs: false
                        four_and_pair: 1500
                        two_triplets: 2500
                        full_house: 0
                        run: 1500
                        low_run: 0
                        high_run: 0
                        no_score: 0
                        target: 10000
                        opening_score: 500
                        minimum_bank: 0
                        final_round: true
                        forced_hot_dice: false
                        farkle_penalty: 0
                        farkle_streak: 3
                    - name: zilch
                      description: 'As at zilch.playr.co.uk: each extra die doubles a triple, every bank
                        needs 300, and three farkles in a row cost 500.'
                      rules:
                        dice_count: 6
                        single: [100, 0, 0, 0, 50, 0]
                        three_of_a_kind: [1000, 200, 300, 400, 500, 600]
                        four_of_a_kind: [2000, 400, 600, 800, 1000, 1200]
                        five_of_a_kind: [4000, 800, 1200, 1600, 2000, 2400]
                        six_of_a_kind: [8000, 1600, 2400, 3200, 4000, 4800]
                        three_pairs: 1500
                        repeated_pairs: true
                        four_and_pair: 0
                        two_triplets: 0
                        full_house: 0
                        run: 1500
                        low_run: 0
                        high_run: 0
                        no_score: 500
                        target: 10000
                        opening_score: 0
                        minimum_bank: 300
                        final_round: true
                        forced_hot_dice: false
                        farkle_penalty: 500
                        farkle_streak: 3
                    - name: kingdom_come
                      description: 'The dice game in Kingdom Come: Deliverance, with fair dice: short
                        runs, to 4,000.'
                      rules:
                        dice_count: 6
                        single: [100, 0, 0, 0, 50, 0]
                        three_of_a_kind: [1000, 200, 300, 400, 500, 600]
                        four_of_a_kind: [2000, 400, 600, 800, 1000, 1200]
                        five_of_a_kind: [4000, 800, 1200, 1600, 2000, 2400]
                        six_of_a_kind: [8000, 1600, 2400, 3200, 4000, 4800]
                        three_pairs: 0
                        repeated_pairs: false
                        four_and_pair: 0
                        two_triplets: 0
                        full_house: 0
                        run: 1500
                        low_run: 500
                        high_run: 750
                        no_score: 0
                        target: 4000
                        opening_score: 0
                        minimum_bank: 0
                        final_round: false
                        forced_hot_dice: false
                        farkle_penalty: 0
                        farkle_streak: 3
                    - name: greed
                      description: 'Greed from the Ruby Koans: five dice, 300 to get on the board, to
                        3,000.'
                      rules:
                        dice_count: 5
                        single: [100, 0, 0, 0, 50, 0]
                        three_of_a_kind: [1000, 200, 300, 400, 500, 600]
                        four_of_a_kind: [0, 0, 0, 0, 0, 0]
                        five_of_a_kind: [0, 0, 0, 0, 0, 0]
                        six_of_a_kind: [0, 0, 0, 0, 0, 0]
                        three_pairs: 0
                        repeated_pairs: false
                        four_and_pair: 0
                        two_triplets: 0
                        full_house: 0
                        run: 0
                        low_run: 0
                        high_run: 0
                        no_score: 0
                        target: 3000
                        opening_score: 300
                        minimum_bank: 0
                        final_round: true
                        forced_hot_dice: false
                        farkle_penalty: 0
                        farkle_streak: 3
        '400':
          description: '- `bad_header`: The Host header is impossible.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '- `internal_error`: A fault in the service.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /games:
    post:
      operationId: createGame
      tags: [Games]
      summary: Start a game
      description: Seat 0 is up. Keep the reply's `state`, and send it with the first action.
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewGameRequest'
            examples:
              two_players:
                summary: Two players
                value:
                  players: [Ada, Bo]
              real_dice_and_house_rules:
                summary: Real dice and house rules
                value:
                  players: [Ada, Bo]
                  dice_source: manual
                  rules:
                    preset: zilch
                    target: 5000
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameReply'
              examples:
                two_players:
                  summary: Two players
                  value:
                    state: v1.WzYsWzEwMCwwLDAsMCw1MCwwXSxbMTAwMCwyMDAsMzAwLDQwMCw1MDAsNjAwXSxbMTAwMCwxMDAwLDEwMDAsMTAwMCwxMDAwLDEwMDBdLFswLDAsMCwwLDAsMF0sWzMwMDAsMzAwMCwzMDAwLDMwMDAsMzAwMCwzMDAwXSwxNTAwLHRydWUsMCwwLDAsMjUwMCwwLDAsMCwxMDAwMCwwLDAsZmFsc2UsZmFsc2UsMCwzXQ.WyI1ZDQxNDAyYWJjNGIyYTc2Yjk3MTlkOTExMDE3YzU5MiIsbnVsbCwic2VydmVyIixbWyJBZGEiLDAsZmFsc2UsMCwwLHRydWUsMF0sWyJCbyIsMCxmYWxzZSwwLDAsdHJ1ZSwwXV0sWzAsW10sW11dLFswLDAsbnVsbCxudWxsLGZhbHNlXV0.Oh_9DnD684sZQL1Xzm5j3KXq_og-i_8zOPat_45gTxA
                    game:
                      id: 5d41402abc4b2a76b9719d911017c592
                      step: 0
                      phase: roll
                      rules:
                        dice_count: 6
                        single: [100, 0, 0, 0, 50, 0]
                        three_of_a_kind: [1000, 200, 300, 400, 500, 600]
                        four_of_a_kind: [1000, 1000, 1000, 1000, 1000, 1000]
                        five_of_a_kind: [0, 0, 0, 0, 0, 0]
                        six_of_a_kind: [3000, 3000, 3000, 3000, 3000, 3000]
                        three_pairs: 1500
                        repeated_pairs: true
                        four_and_pair: 0
                        two_triplets: 0
                        full_house: 0
                        run: 2500
                        low_run: 0
                        high_run: 0
                        no_score: 0
                        target: 10000
                        opening_score: 0
                        minimum_bank: 0
                        final_round: false
                        forced_hot_dice: false
                        farkle_penalty: 0
                        farkle_streak: 3
                      dice_source: server
                      seeded: false
                      players:
                      - name: Ada
                        score: 0
                        on_board: false
                        farkles: 0
                        turns: 0
                        active: true
                      - name: Bo
                        score: 0
                        on_board: false
                        farkles: 0
                        turns: 0
                        active: true
                      current: 0
                      turn:
                        points: 0
                        kept: []
                        dice: []
                        min_bank: 0
                      closer: null
                      winner: null
                      standings: [0, 1]
                    choices: []
                    events:
                    - type: turn_started
                      player: 0
                    actions: []
                real_dice_and_house_rules:
                  summary: Real dice and house rules
                  value:
                    state: v1.WzYsWzEwMCwwLDAsMCw1MCwwXSxbMTAwMCwyMDAsMzAwLDQwMCw1MDAsNjAwXSxbMjAwMCw0MDAsNjAwLDgwMCwxMDAwLDEyMDBdLFs0MDAwLDgwMCwxMjAwLDE2MDAsMjAwMCwyNDAwXSxbODAwMCwxNjAwLDI0MDAsMzIwMCw0MDAwLDQ4MDBdLDE1MDAsdHJ1ZSwwLDAsMCwxNTAwLDAsMCw1MDAsNTAwMCwwLDMwMCx0cnVlLGZhbHNlLDUwMCwzXQ.WyI1ZDQxNDAyYWJjNGIyYTc2Yjk3MTlkOTExMDE3YzU5MiIsbnVsbCwibWFudWFsIixbWyJBZGEiLDAsZmFsc2UsMCwwLHRydWUsMF0sWyJCbyIsMCxmYWxzZSwwLDAsdHJ1ZSwwXV0sWzAsW10sW11dLFswLDAsbnVsbCxudWxsLGZhbHNlXV0.Zf__TWqE1r6XJXSq5G81FAeJJKkWV4fs3RqAuAbAjsA
                    game:
                      id: 5d41402abc4b2a76b9719d911017c592
                      step: 0
                      phase: roll
                      rules:
                        dice_count: 6
                        single: [100, 0, 0, 0, 50, 0]
                        three_of_a_kind: [1000, 200, 300, 400, 500, 600]
                        four_of_a_kind: [2000, 400, 600, 800, 1000, 1200]
                        five_of_a_kind: [4000, 800, 1200, 1600, 2000, 2400]
                        six_of_a_kind: [8000, 1600, 2400, 3200, 4000, 4800]
                        three_pairs: 1500
                        repeated_pairs: true
                        four_and_pair: 0
                        two_triplets: 0
                        full_house: 0
                        run: 1500
                        low_run: 0
                        high_run: 0
                        no_score: 500
                        target: 5000
                        opening_score: 0
                        minimum_bank: 300
                        final_round: true
                        forced_hot_dice: false
                        farkle_penalty: 500
                        farkle_streak: 3
                      dice_source: manual
                      seeded: false
                      players:
                      - name: Ada
                        score: 0
                        on_board: false
                        farkles: 0
                        turns: 0
                        active: true
                      - name: Bo
                        score: 0
                        on_board: false
                        farkles: 0
                        turns: 0
                        active: true
                      current: 0
                      turn:
                        points: 0
                        kept: []
                        dice: []
                        min_bank: 300
                      closer: null
                      winner: null
                      standings: [0, 1]
                    choices: []
                    events:
                    - type: turn_started
                      player: 0
                    actions: []
        '400':
          description: |-
            - `malformed_json`: The body is not JSON.
            - `bad_header`: The Host header is impossible.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: '- `request_timeout`: The body was not complete in 10 seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '- `body_too_large`: The body is over 1 MiB, or comes in thousands of chunks.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: '- `unsupported_media_type`: The body is labelled as something other than JSON.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '- `invalid_request`: A field is missing, unknown or has an illegal value.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '- `internal_error`: A fault in the service.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `overloaded`: The server has no room for this request now. See `Retry-After`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /games/advance:
    post:
      operationId: advanceGame
      tags: [Games]
      summary: Play one action
      description: The same state and action always give the same reply, so a retry is safe, and undo
        is going back to the earlier state.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/AdvanceRequest'
            examples:
              start_a_turn:
                summary: Start a turn
                value:
                  state: v1.WzYsWzEwMCwwLDAsMCw1MCwwXSxbMTAwMCwyMDAsMzAwLDQwMCw1MDAsNjAwXSxbMTAwMCwxMDAwLDEwMDAsMTAwMCwxMDAwLDEwMDBdLFswLDAsMCwwLDAsMF0sWzMwMDAsMzAwMCwzMDAwLDMwMDAsMzAwMCwzMDAwXSwxNTAwLHRydWUsMCwwLDAsMjUwMCwwLDAsMCwxMDAwMCwwLDAsZmFsc2UsZmFsc2UsMCwzXQ.WyI1ZDQxNDAyYWJjNGIyYTc2Yjk3MTlkOTExMDE3YzU5MiIsIjI3MzcxMzUzMDhkYzA5NzRlNTNiMzA0ODE4YTI2NDhhNTA0NDU5ZGE3OGJmYWY2NDg4YzJkOWYxZmM4MTcxMzgiLCJzZXJ2ZXIiLFtbIkFkYSIsMCxmYWxzZSwwLDAsdHJ1ZSwwXSxbIkJvIiwwLGZhbHNlLDAsMCx0cnVlLDBdXSxbMCxbXSxbXV0sWzAsMCxudWxsLG51bGwsZmFsc2VdXQ.OtcedLWZc1L9Op-X7MO9dCF-PkE4kp4ZmQwV3cHLR5Y
                  action:
                    type: roll
              bank_the_best_choice:
                summary: Bank the best choice
                value:
                  state: v1.WzYsWzEwMCwwLDAsMCw1MCwwXSxbMTAwMCwyMDAsMzAwLDQwMCw1MDAsNjAwXSxbMTAwMCwxMDAwLDEwMDAsMTAwMCwxMDAwLDEwMDBdLFswLDAsMCwwLDAsMF0sWzMwMDAsMzAwMCwzMDAwLDMwMDAsMzAwMCwzMDAwXSwxNTAwLHRydWUsMCwwLDAsMjUwMCwwLDAsMCwxMDAwMCwwLDAsZmFsc2UsZmFsc2UsMCwzXQ.WyI1ZDQxNDAyYWJjNGIyYTc2Yjk3MTlkOTExMDE3YzU5MiIsIjI3MzcxMzUzMDhkYzA5NzRlNTNiMzA0ODE4YTI2NDhhNTA0NDU5ZGE3OGJmYWY2NDg4YzJkOWYxZmM4MTcxMzgiLCJzZXJ2ZXIiLFtbIkFkYSIsMCxmYWxzZSwwLDAsdHJ1ZSwwXSxbIkJvIiwwLGZhbHNlLDAsMCx0cnVlLDBdXSxbMCxbXSxbNiwzLDQsNSwzLDVdXSxbMSwwLG51bGwsbnVsbCxmYWxzZV1d.Hsx6lj6xzj-zj4eN0l68Q--dPckp3gQtttoaGuvbPMg
                  action:
                    type: bank
              let_the_computer_play:
                summary: Let the computer play
                value:
                  state: v1.WzYsWzEwMCwwLDAsMCw1MCwwXSxbMTAwMCwyMDAsMzAwLDQwMCw1MDAsNjAwXSxbMTAwMCwxMDAwLDEwMDAsMTAwMCwxMDAwLDEwMDBdLFswLDAsMCwwLDAsMF0sWzMwMDAsMzAwMCwzMDAwLDMwMDAsMzAwMCwzMDAwXSwxNTAwLHRydWUsMCwwLDAsMjUwMCwwLDAsMCwxMDAwMCwwLDAsZmFsc2UsZmFsc2UsMCwzXQ.WyI1ZDQxNDAyYWJjNGIyYTc2Yjk3MTlkOTExMDE3YzU5MiIsIjI3MzcxMzUzMDhkYzA5NzRlNTNiMzA0ODE4YTI2NDhhNTA0NDU5ZGE3OGJmYWY2NDg4YzJkOWYxZmM4MTcxMzgiLCJzZXJ2ZXIiLFtbIkFkYSIsMCxmYWxzZSwwLDAsdHJ1ZSwwXSxbIkJvIiwwLGZhbHNlLDAsMCx0cnVlLDBdXSxbMCxbXSxbXV0sWzAsMCxudWxsLG51bGwsZmFsc2VdXQ.OtcedLWZc1L9Op-X7MO9dCF-PkE4kp4ZmQwV3cHLR5Y
                  action:
                    type: auto
                    level: easy
              enter_a_real_throw:
                summary: Enter a real throw
                value:
                  state: v1.WzYsWzEwMCwwLDAsMCw1MCwwXSxbMTAwMCwyMDAsMzAwLDQwMCw1MDAsNjAwXSxbMTAwMCwxMDAwLDEwMDAsMTAwMCwxMDAwLDEwMDBdLFswLDAsMCwwLDAsMF0sWzMwMDAsMzAwMCwzMDAwLDMwMDAsMzAwMCwzMDAwXSwxNTAwLHRydWUsMCwwLDAsMjUwMCwwLDAsMCwxMDAwMCwwLDAsZmFsc2UsZmFsc2UsMCwzXQ.WyI1ZDQxNDAyYWJjNGIyYTc2Yjk3MTlkOTExMDE3YzU5MiIsbnVsbCwibWFudWFsIixbWyJBZGEiLDAsZmFsc2UsMCwwLHRydWUsMF0sWyJCbyIsMCxmYWxzZSwwLDAsdHJ1ZSwwXV0sWzAsW10sW11dLFswLDAsbnVsbCxudWxsLGZhbHNlXV0.ajvdRIaEuDaNUjh4A1Od7GXusY6DOb4v1jSH47nTzfQ
                  action:
                    type: roll
                    dice: [5, 1, 2, 1, 3, 1]
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameReply'
              examples:
                start_a_turn:
                  summary: Start a turn
                  value:
                    state: v1.WzYsWzEwMCwwLDAsMCw1MCwwXSxbMTAwMCwyMDAsMzAwLDQwMCw1MDAsNjAwXSxbMTAwMCwxMDAwLDEwMDAsMTAwMCwxMDAwLDEwMDBdLFswLDAsMCwwLDAsMF0sWzMwMDAsMzAwMCwzMDAwLDMwMDAsMzAwMCwzMDAwXSwxNTAwLHRydWUsMCwwLDAsMjUwMCwwLDAsMCwxMDAwMCwwLDAsZmFsc2UsZmFsc2UsMCwzXQ.WyI1ZDQxNDAyYWJjNGIyYTc2Yjk3MTlkOTExMDE3YzU5MiIsIjI3MzcxMzUzMDhkYzA5NzRlNTNiMzA0ODE4YTI2NDhhNTA0NDU5ZGE3OGJmYWY2NDg4YzJkOWYxZmM4MTcxMzgiLCJzZXJ2ZXIiLFtbIkFkYSIsMCxmYWxzZSwwLDAsdHJ1ZSwwXSxbIkJvIiwwLGZhbHNlLDAsMCx0cnVlLDBdXSxbMCxbXSxbNiwzLDQsNSwzLDVdXSxbMSwwLG51bGwsbnVsbCxmYWxzZV1d.Hsx6lj6xzj-zj4eN0l68Q--dPckp3gQtttoaGuvbPMg
                    game:
                      id: 5d41402abc4b2a76b9719d911017c592
                      step: 1
                      phase: choose
                      rules:
                        dice_count: 6
                        single: [100, 0, 0, 0, 50, 0]
                        three_of_a_kind: [1000, 200, 300, 400, 500, 600]
                        four_of_a_kind: [1000, 1000, 1000, 1000, 1000, 1000]
                        five_of_a_kind: [0, 0, 0, 0, 0, 0]
                        six_of_a_kind: [3000, 3000, 3000, 3000, 3000, 3000]
                        three_pairs: 1500
                        repeated_pairs: true
                        four_and_pair: 0
                        two_triplets: 0
                        full_house: 0
                        run: 2500
                        low_run: 0
                        high_run: 0
                        no_score: 0
                        target: 10000
                        opening_score: 0
                        minimum_bank: 0
                        final_round: false
                        forced_hot_dice: false
                        farkle_penalty: 0
                        farkle_streak: 3
                      dice_source: server
                      seeded: true
                      players:
                      - name: Ada
                        score: 0
                        on_board: false
                        farkles: 0
                        turns: 0
                        active: true
                      - name: Bo
                        score: 0
                        on_board: false
                        farkles: 0
                        turns: 0
                        active: true
                      current: 0
                      turn:
                        points: 0
                        kept: []
                        dice: [6, 3, 4, 5, 3, 5]
                        min_bank: 0
                      closer: null
                      winner: null
                      standings: [0, 1]
                    choices:
                    - keep: [5, 5]
                      positions: [3, 5]
                      points: 100
                      dice_left: 4
                      hot_dice: false
                      melds:
                      - kind: single
                        dice: [5]
                        points: 50
                      - kind: single
                        dice: [5]
                        points: 50
                      turn_points: 100
                      can_bank: true
                      bank_refusal: null
                    - keep: [5]
                      positions: [3]
                      points: 50
                      dice_left: 5
                      hot_dice: false
                      melds:
                      - kind: single
                        dice: [5]
                        points: 50
                      turn_points: 50
                      can_bank: true
                      bank_refusal: null
                    events:
                    - type: rolled
                      player: 0
                      dice: [6, 3, 4, 5, 3, 5]
                    actions:
                    - type: roll
                bank_the_best_choice:
                  summary: Bank the best choice
                  value:
                    state: v1.WzYsWzEwMCwwLDAsMCw1MCwwXSxbMTAwMCwyMDAsMzAwLDQwMCw1MDAsNjAwXSxbMTAwMCwxMDAwLDEwMDAsMTAwMCwxMDAwLDEwMDBdLFswLDAsMCwwLDAsMF0sWzMwMDAsMzAwMCwzMDAwLDMwMDAsMzAwMCwzMDAwXSwxNTAwLHRydWUsMCwwLDAsMjUwMCwwLDAsMCwxMDAwMCwwLDAsZmFsc2UsZmFsc2UsMCwzXQ.WyI1ZDQxNDAyYWJjNGIyYTc2Yjk3MTlkOTExMDE3YzU5MiIsIjI3MzcxMzUzMDhkYzA5NzRlNTNiMzA0ODE4YTI2NDhhNTA0NDU5ZGE3OGJmYWY2NDg4YzJkOWYxZmM4MTcxMzgiLCJzZXJ2ZXIiLFtbIkFkYSIsMTAwLHRydWUsMCwxLHRydWUsMl0sWyJCbyIsMCxmYWxzZSwwLDAsdHJ1ZSwwXV0sWzAsW10sW11dLFsyLDEsbnVsbCxudWxsLGZhbHNlXV0.nERO8sslteTsaR_QkgzkxPIIxwRbV-WJRN0dKNc3g5I
                    game:
                      id: 5d41402abc4b2a76b9719d911017c592
                      step: 2
                      phase: roll
                      rules:
                        dice_count: 6
                        single: [100, 0, 0, 0, 50, 0]
                        three_of_a_kind: [1000, 200, 300, 400, 500, 600]
                        four_of_a_kind: [1000, 1000, 1000, 1000, 1000, 1000]
                        five_of_a_kind: [0, 0, 0, 0, 0, 0]
                        six_of_a_kind: [3000, 3000, 3000, 3000, 3000, 3000]
                        three_pairs: 1500
                        repeated_pairs: true
                        four_and_pair: 0
                        two_triplets: 0
                        full_house: 0
                        run: 2500
                        low_run: 0
                        high_run: 0
                        no_score: 0
                        target: 10000
                        opening_score: 0
                        minimum_bank: 0
                        final_round: false
                        forced_hot_dice: false
                        farkle_penalty: 0
                        farkle_streak: 3
                      dice_source: server
                      seeded: true
                      players:
                      - name: Ada
                        score: 100
                        on_board: true
                        farkles: 0
                        turns: 1
                        active: true
                      - name: Bo
                        score: 0
                        on_board: false
                        farkles: 0
                        turns: 0
                        active: true
                      current: 1
                      turn:
                        points: 0
                        kept: []
                        dice: []
                        min_bank: 0
                      closer: null
                      winner: null
                      standings: [0, 1]
                    choices: []
                    events:
                    - type: kept
                      player: 0
                      keep: [5, 5]
                      positions: [3, 5]
                      melds:
                      - kind: single
                        dice: [5]
                        points: 50
                      - kind: single
                        dice: [5]
                        points: 50
                      points: 100
                      turn_points: 100
                    - type: banked
                      player: 0
                      points: 100
                      score: 100
                    - type: turn_started
                      player: 1
                    actions:
                    - type: bank
                let_the_computer_play:
                  summary: Let the computer play
                  value:
                    state: v1.WzYsWzEwMCwwLDAsMCw1MCwwXSxbMTAwMCwyMDAsMzAwLDQwMCw1MDAsNjAwXSxbMTAwMCwxMDAwLDEwMDAsMTAwMCwxMDAwLDEwMDBdLFswLDAsMCwwLDAsMF0sWzMwMDAsMzAwMCwzMDAwLDMwMDAsMzAwMCwzMDAwXSwxNTAwLHRydWUsMCwwLDAsMjUwMCwwLDAsMCwxMDAwMCwwLDAsZmFsc2UsZmFsc2UsMCwzXQ.WyI1ZDQxNDAyYWJjNGIyYTc2Yjk3MTlkOTExMDE3YzU5MiIsIjI3MzcxMzUzMDhkYzA5NzRlNTNiMzA0ODE4YTI2NDhhNTA0NDU5ZGE3OGJmYWY2NDg4YzJkOWYxZmM4MTcxMzgiLCJzZXJ2ZXIiLFtbIkFkYSIsMCxmYWxzZSwxLDEsdHJ1ZSwwXSxbIkJvIiwwLGZhbHNlLDAsMCx0cnVlLDBdXSxbMCxbXSxbXV0sWzIsMSxudWxsLG51bGwsZmFsc2VdXQ.aanybuo0KXMkFOqejIKDpy-mtnLWnoOoYpLIPXpgewU
                    game:
                      id: 5d41402abc4b2a76b9719d911017c592
                      step: 2
                      phase: roll
                      rules:
                        dice_count: 6
                        single: [100, 0, 0, 0, 50, 0]
                        three_of_a_kind: [1000, 200, 300, 400, 500, 600]
                        four_of_a_kind: [1000, 1000, 1000, 1000, 1000, 1000]
                        five_of_a_kind: [0, 0, 0, 0, 0, 0]
                        six_of_a_kind: [3000, 3000, 3000, 3000, 3000, 3000]
                        three_pairs: 1500
                        repeated_pairs: true
                        four_and_pair: 0
                        two_triplets: 0
                        full_house: 0
                        run: 2500
                        low_run: 0
                        high_run: 0
                        no_score: 0
                        target: 10000
                        opening_score: 0
                        minimum_bank: 0
                        final_round: false
                        forced_hot_dice: false
                        farkle_penalty: 0
                        farkle_streak: 3
                      dice_source: server
                      seeded: true
                      players:
                      - name: Ada
                        score: 0
                        on_board: false
                        farkles: 1
                        turns: 1
                        active: true
                      - name: Bo
                        score: 0
                        on_board: false
                        farkles: 0
                        turns: 0
                        active: true
                      current: 1
                      turn:
                        points: 0
                        kept: []
                        dice: []
                        min_bank: 0
                      closer: null
                      winner: null
                      standings: [0, 1]
                    choices: []
                    events:
                    - type: rolled
                      player: 0
                      dice: [6, 3, 4, 5, 3, 5]
                    - type: kept
                      player: 0
                      keep: [5, 5]
                      positions: [3, 5]
                      melds:
                      - kind: single
                        dice: [5]
                        points: 50
                      - kind: single
                        dice: [5]
                        points: 50
                      points: 100
                      turn_points: 100
                    - type: rolled
                      player: 0
                      dice: [4, 4, 2, 2]
                    - type: farkled
                      player: 0
                      lost: 100
                    - type: turn_started
                      player: 1
                    actions:
                    - type: roll
                    - type: roll
                      keep: [5, 5]
                enter_a_real_throw:
                  summary: Enter a real throw
                  value:
                    state: v1.WzYsWzEwMCwwLDAsMCw1MCwwXSxbMTAwMCwyMDAsMzAwLDQwMCw1MDAsNjAwXSxbMTAwMCwxMDAwLDEwMDAsMTAwMCwxMDAwLDEwMDBdLFswLDAsMCwwLDAsMF0sWzMwMDAsMzAwMCwzMDAwLDMwMDAsMzAwMCwzMDAwXSwxNTAwLHRydWUsMCwwLDAsMjUwMCwwLDAsMCwxMDAwMCwwLDAsZmFsc2UsZmFsc2UsMCwzXQ.WyI1ZDQxNDAyYWJjNGIyYTc2Yjk3MTlkOTExMDE3YzU5MiIsbnVsbCwibWFudWFsIixbWyJBZGEiLDAsZmFsc2UsMCwwLHRydWUsMF0sWyJCbyIsMCxmYWxzZSwwLDAsdHJ1ZSwwXV0sWzAsW10sWzUsMSwyLDEsMywxXV0sWzEsMCxudWxsLG51bGwsZmFsc2VdXQ.IM1MlprmDovdgYjpAWYtJsHMta107uRPZCzAiaAxEjs
                    game:
                      id: 5d41402abc4b2a76b9719d911017c592
                      step: 1
                      phase: choose
                      rules:
                        dice_count: 6
                        single: [100, 0, 0, 0, 50, 0]
                        three_of_a_kind: [1000, 200, 300, 400, 500, 600]
                        four_of_a_kind: [1000, 1000, 1000, 1000, 1000, 1000]
                        five_of_a_kind: [0, 0, 0, 0, 0, 0]
                        six_of_a_kind: [3000, 3000, 3000, 3000, 3000, 3000]
                        three_pairs: 1500
                        repeated_pairs: true
                        four_and_pair: 0
                        two_triplets: 0
                        full_house: 0
                        run: 2500
                        low_run: 0
                        high_run: 0
                        no_score: 0
                        target: 10000
                        opening_score: 0
                        minimum_bank: 0
                        final_round: false
                        forced_hot_dice: false
                        farkle_penalty: 0
                        farkle_streak: 3
                      dice_source: manual
                      seeded: false
                      players:
                      - name: Ada
                        score: 0
                        on_board: false
                        farkles: 0
                        turns: 0
                        active: true
                      - name: Bo
                        score: 0
                        on_board: false
                        farkles: 0
                        turns: 0
                        active: true
                      current: 0
                      turn:
                        points: 0
                        kept: []
                        dice: [5, 1, 2, 1, 3, 1]
                        min_bank: 0
                      closer: null
                      winner: null
                      standings: [0, 1]
                    choices:
                    - keep: [1, 1, 1, 5]
                      positions: [0, 1, 3, 5]
                      points: 1050
                      dice_left: 2
                      hot_dice: false
                      melds:
                      - kind: three_of_a_kind
                        dice: [1, 1, 1]
                        points: 1000
                      - kind: single
                        dice: [5]
                        points: 50
                      turn_points: 1050
                      can_bank: true
                      bank_refusal: null
                    - keep: [1, 1, 1]
                      positions: [1, 3, 5]
                      points: 1000
                      dice_left: 3
                      hot_dice: false
                      melds:
                      - kind: three_of_a_kind
                        dice: [1, 1, 1]
                        points: 1000
                      turn_points: 1000
                      can_bank: true
                      bank_refusal: null
                    - keep: [1, 1, 5]
                      positions: [0, 1, 3]
                      points: 250
                      dice_left: 3
                      hot_dice: false
                      melds:
                      - kind: single
                        dice: [1]
                        points: 100
                      - kind: single
                        dice: [1]
                        points: 100
                      - kind: single
                        dice: [5]
                        points: 50
                      turn_points: 250
                      can_bank: true
                      bank_refusal: null
                    - keep: [1, 1]
                      positions: [1, 3]
                      points: 200
                      dice_left: 4
                      hot_dice: false
                      melds:
                      - kind: single
                        dice: [1]
                        points: 100
                      - kind: single
                        dice: [1]
                        points: 100
                      turn_points: 200
                      can_bank: true
                      bank_refusal: null
                    - keep: [1, 5]
                      positions: [0, 1]
                      points: 150
                      dice_left: 4
                      hot_dice: false
                      melds:
                      - kind: single
                        dice: [1]
                        points: 100
                      - kind: single
                        dice: [5]
                        points: 50
                      turn_points: 150
                      can_bank: true
                      bank_refusal: null
                    - keep: [1]
                      positions: [1]
                      points: 100
                      dice_left: 5
                      hot_dice: false
                      melds:
                      - kind: single
                        dice: [1]
                        points: 100
                      turn_points: 100
                      can_bank: true
                      bank_refusal: null
                    - keep: [5]
                      positions: [0]
                      points: 50
                      dice_left: 5
                      hot_dice: false
                      melds:
                      - kind: single
                        dice: [5]
                        points: 50
                      turn_points: 50
                      can_bank: true
                      bank_refusal: null
                    events:
                    - type: rolled
                      player: 0
                      dice: [5, 1, 2, 1, 3, 1]
                    actions:
                    - type: roll
                      dice: [5, 1, 2, 1, 3, 1]
        '400':
          description: |-
            - `malformed_json`: The body is not JSON.
            - `bad_header`: The Host header is impossible.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: '- `request_timeout`: The body was not complete in 10 seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: |-
            - `game_over`: The game is finished.
            - `not_your_turn`: `player` is not up.
            - `wrong_dice_source`: The action, or its `dice`, is for the other source.
            - `too_late`: `join` or `set_score` in the final round.
            - `bad_seat`: There is no such active seat, or the table is full.
            - `nothing_to_keep`: A bank or a `keep` with no dice on the table.
            - `keep_required`: A roll with dice on the table and no `keep`.
            - `illegal_keep`: Dice that were not thrown, or that do not all score.
            - `wrong_dice`: Manual `dice` are missing, or not as many as are rolled.
            - `must_roll`: A bank on forced hot dice.
            - `below_minimum`: A bank under the opening score or the minimum bank.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                roll_without_keeping:
                  summary: Roll without keeping
                  value:
                    title: Conflict
                    status: 409
                    code: keep_required
                    detail: 'Keep some dice before rolling again, such as "keep": [5, 5].'
                    errors:
                    - pointer: /action
                      detail: 'Keep some dice before rolling again, such as "keep": [5, 5].'
                  x-request:
                    state: v1.WzYsWzEwMCwwLDAsMCw1MCwwXSxbMTAwMCwyMDAsMzAwLDQwMCw1MDAsNjAwXSxbMTAwMCwxMDAwLDEwMDAsMTAwMCwxMDAwLDEwMDBdLFswLDAsMCwwLDAsMF0sWzMwMDAsMzAwMCwzMDAwLDMwMDAsMzAwMCwzMDAwXSwxNTAwLHRydWUsMCwwLDAsMjUwMCwwLDAsMCwxMDAwMCwwLDAsZmFsc2UsZmFsc2UsMCwzXQ.WyI1ZDQxNDAyYWJjNGIyYTc2Yjk3MTlkOTExMDE3YzU5MiIsIjI3MzcxMzUzMDhkYzA5NzRlNTNiMzA0ODE4YTI2NDhhNTA0NDU5ZGE3OGJmYWY2NDg4YzJkOWYxZmM4MTcxMzgiLCJzZXJ2ZXIiLFtbIkFkYSIsMCxmYWxzZSwwLDAsdHJ1ZSwwXSxbIkJvIiwwLGZhbHNlLDAsMCx0cnVlLDBdXSxbMCxbXSxbNiwzLDQsNSwzLDVdXSxbMSwwLG51bGwsbnVsbCxmYWxzZV1d.Hsx6lj6xzj-zj4eN0l68Q--dPckp3gQtttoaGuvbPMg
                    action:
                      type: roll
        '413':
          description: '- `body_too_large`: The body is over 1 MiB, or comes in thousands of chunks.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: '- `unsupported_media_type`: The body is labelled as something other than JSON.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: |-
            - `invalid_request`: A field is missing, unknown or has an illegal value.
            - `invalid_state`: Not a state, damaged, or signed with a key that is not here.
            - `unsupported_version`: The state has a format that this release does not read.
            - `too_many_throws`: The request would roll over 5,000 times.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '- `internal_error`: A fault in the service.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `overloaded`: The server has no room for this request now. See `Retry-After`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /games/replay:
    post:
      operationId: replayGame
      tags: [Games]
      summary: Play many actions, or none
      description: All of them apply or none does; an error points at the action at fault, such as `/actions/17`.
        With no actions, the reply shows where a stored game stands.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ReplayRequest'
            examples:
              two_turns_from_paper:
                summary: Two turns from paper
                value:
                  state: v1.WzYsWzEwMCwwLDAsMCw1MCwwXSxbMTAwMCwyMDAsMzAwLDQwMCw1MDAsNjAwXSxbMTAwMCwxMDAwLDEwMDAsMTAwMCwxMDAwLDEwMDBdLFswLDAsMCwwLDAsMF0sWzMwMDAsMzAwMCwzMDAwLDMwMDAsMzAwMCwzMDAwXSwxNTAwLHRydWUsMCwwLDAsMjUwMCwwLDAsMCwxMDAwMCwwLDAsZmFsc2UsZmFsc2UsMCwzXQ.WyI1ZDQxNDAyYWJjNGIyYTc2Yjk3MTlkOTExMDE3YzU5MiIsbnVsbCwibWFudWFsIixbWyJBZGEiLDAsZmFsc2UsMCwwLHRydWUsMF0sWyJCbyIsMCxmYWxzZSwwLDAsdHJ1ZSwwXV0sWzAsW10sW11dLFswLDAsbnVsbCxudWxsLGZhbHNlXV0.ajvdRIaEuDaNUjh4A1Od7GXusY6DOb4v1jSH47nTzfQ
                  actions:
                  - type: record
                    points: 550
                  - type: record
                    points: 0
              open_a_stored_game:
                summary: Open a stored game
                value:
                  state: v1.WzYsWzEwMCwwLDAsMCw1MCwwXSxbMTAwMCwyMDAsMzAwLDQwMCw1MDAsNjAwXSxbMTAwMCwxMDAwLDEwMDAsMTAwMCwxMDAwLDEwMDBdLFswLDAsMCwwLDAsMF0sWzMwMDAsMzAwMCwzMDAwLDMwMDAsMzAwMCwzMDAwXSwxNTAwLHRydWUsMCwwLDAsMjUwMCwwLDAsMCwxMDAwMCwwLDAsZmFsc2UsZmFsc2UsMCwzXQ.WyI1ZDQxNDAyYWJjNGIyYTc2Yjk3MTlkOTExMDE3YzU5MiIsIjI3MzcxMzUzMDhkYzA5NzRlNTNiMzA0ODE4YTI2NDhhNTA0NDU5ZGE3OGJmYWY2NDg4YzJkOWYxZmM4MTcxMzgiLCJzZXJ2ZXIiLFtbIkFkYSIsMCxmYWxzZSwwLDAsdHJ1ZSwwXSxbIkJvIiwwLGZhbHNlLDAsMCx0cnVlLDBdXSxbMCxbXSxbNiwzLDQsNSwzLDVdXSxbMSwwLG51bGwsbnVsbCxmYWxzZV1d.Hsx6lj6xzj-zj4eN0l68Q--dPckp3gQtttoaGuvbPMg
                  actions: []
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameReply'
              examples:
                two_turns_from_paper:
                  summary: Two turns from paper
                  value:
                    state: v1.WzYsWzEwMCwwLDAsMCw1MCwwXSxbMTAwMCwyMDAsMzAwLDQwMCw1MDAsNjAwXSxbMTAwMCwxMDAwLDEwMDAsMTAwMCwxMDAwLDEwMDBdLFswLDAsMCwwLDAsMF0sWzMwMDAsMzAwMCwzMDAwLDMwMDAsMzAwMCwzMDAwXSwxNTAwLHRydWUsMCwwLDAsMjUwMCwwLDAsMCwxMDAwMCwwLDAsZmFsc2UsZmFsc2UsMCwzXQ.WyI1ZDQxNDAyYWJjNGIyYTc2Yjk3MTlkOTExMDE3YzU5MiIsbnVsbCwibWFudWFsIixbWyJBZGEiLDU1MCx0cnVlLDAsMSx0cnVlLDFdLFsiQm8iLDAsZmFsc2UsMSwxLHRydWUsMF1dLFswLFtdLFtdXSxbMiwwLG51bGwsbnVsbCxmYWxzZV1d.L-NzExr3xlZ_QdSGe_nefGOkfDJ-ZRzKx9Hew3KQ6sw
                    game:
                      id: 5d41402abc4b2a76b9719d911017c592
                      step: 2
                      phase: roll
                      rules:
                        dice_count: 6
                        single: [100, 0, 0, 0, 50, 0]
                        three_of_a_kind: [1000, 200, 300, 400, 500, 600]
                        four_of_a_kind: [1000, 1000, 1000, 1000, 1000, 1000]
                        five_of_a_kind: [0, 0, 0, 0, 0, 0]
                        six_of_a_kind: [3000, 3000, 3000, 3000, 3000, 3000]
                        three_pairs: 1500
                        repeated_pairs: true
                        four_and_pair: 0
                        two_triplets: 0
                        full_house: 0
                        run: 2500
                        low_run: 0
                        high_run: 0
                        no_score: 0
                        target: 10000
                        opening_score: 0
                        minimum_bank: 0
                        final_round: false
                        forced_hot_dice: false
                        farkle_penalty: 0
                        farkle_streak: 3
                      dice_source: manual
                      seeded: false
                      players:
                      - name: Ada
                        score: 550
                        on_board: true
                        farkles: 0
                        turns: 1
                        active: true
                      - name: Bo
                        score: 0
                        on_board: false
                        farkles: 1
                        turns: 1
                        active: true
                      current: 0
                      turn:
                        points: 0
                        kept: []
                        dice: []
                        min_bank: 0
                      closer: null
                      winner: null
                      standings: [0, 1]
                    choices: []
                    events:
                    - type: banked
                      player: 0
                      points: 550
                      score: 550
                    - type: turn_started
                      player: 1
                    - type: farkled
                      player: 1
                      lost: 0
                    - type: turn_started
                      player: 0
                    actions:
                    - type: record
                      points: 550
                    - type: record
                      points: 0
                open_a_stored_game:
                  summary: Open a stored game
                  value:
                    state: v1.WzYsWzEwMCwwLDAsMCw1MCwwXSxbMTAwMCwyMDAsMzAwLDQwMCw1MDAsNjAwXSxbMTAwMCwxMDAwLDEwMDAsMTAwMCwxMDAwLDEwMDBdLFswLDAsMCwwLDAsMF0sWzMwMDAsMzAwMCwzMDAwLDMwMDAsMzAwMCwzMDAwXSwxNTAwLHRydWUsMCwwLDAsMjUwMCwwLDAsMCwxMDAwMCwwLDAsZmFsc2UsZmFsc2UsMCwzXQ.WyI1ZDQxNDAyYWJjNGIyYTc2Yjk3MTlkOTExMDE3YzU5MiIsIjI3MzcxMzUzMDhkYzA5NzRlNTNiMzA0ODE4YTI2NDhhNTA0NDU5ZGE3OGJmYWY2NDg4YzJkOWYxZmM4MTcxMzgiLCJzZXJ2ZXIiLFtbIkFkYSIsMCxmYWxzZSwwLDAsdHJ1ZSwwXSxbIkJvIiwwLGZhbHNlLDAsMCx0cnVlLDBdXSxbMCxbXSxbNiwzLDQsNSwzLDVdXSxbMSwwLG51bGwsbnVsbCxmYWxzZV1d.Hsx6lj6xzj-zj4eN0l68Q--dPckp3gQtttoaGuvbPMg
                    game:
                      id: 5d41402abc4b2a76b9719d911017c592
                      step: 1
                      phase: choose
                      rules:
                        dice_count: 6
                        single: [100, 0, 0, 0, 50, 0]
                        three_of_a_kind: [1000, 200, 300, 400, 500, 600]
                        four_of_a_kind: [1000, 1000, 1000, 1000, 1000, 1000]
                        five_of_a_kind: [0, 0, 0, 0, 0, 0]
                        six_of_a_kind: [3000, 3000, 3000, 3000, 3000, 3000]
                        three_pairs: 1500
                        repeated_pairs: true
                        four_and_pair: 0
                        two_triplets: 0
                        full_house: 0
                        run: 2500
                        low_run: 0
                        high_run: 0
                        no_score: 0
                        target: 10000
                        opening_score: 0
                        minimum_bank: 0
                        final_round: false
                        forced_hot_dice: false
                        farkle_penalty: 0
                        farkle_streak: 3
                      dice_source: server
                      seeded: true
                      players:
                      - name: Ada
                        score: 0
                        on_board: false
                        farkles: 0
                        turns: 0
                        active: true
                      - name: Bo
                        score: 0
                        on_board: false
                        farkles: 0
                        turns: 0
                        active: true
                      current: 0
                      turn:
                        points: 0
                        kept: []
                        dice: [6, 3, 4, 5, 3, 5]
                        min_bank: 0
                      closer: null
                      winner: null
                      standings: [0, 1]
                    choices:
                    - keep: [5, 5]
                      positions: [3, 5]
                      points: 100
                      dice_left: 4
                      hot_dice: false
                      melds:
                      - kind: single
                        dice: [5]
                        points: 50
                      - kind: single
                        dice: [5]
                        points: 50
                      turn_points: 100
                      can_bank: true
                      bank_refusal: null
                    - keep: [5]
                      positions: [3]
                      points: 50
                      dice_left: 5
                      hot_dice: false
                      melds:
                      - kind: single
                        dice: [5]
                        points: 50
                      turn_points: 50
                      can_bank: true
                      bank_refusal: null
                    events: []
                    actions: []
        '400':
          description: |-
            - `malformed_json`: The body is not JSON.
            - `bad_header`: The Host header is impossible.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: '- `request_timeout`: The body was not complete in 10 seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: |-
            - `game_over`: The game is finished.
            - `not_your_turn`: `player` is not up.
            - `wrong_dice_source`: The action, or its `dice`, is for the other source.
            - `too_late`: `join` or `set_score` in the final round.
            - `bad_seat`: There is no such active seat, or the table is full.
            - `nothing_to_keep`: A bank or a `keep` with no dice on the table.
            - `keep_required`: A roll with dice on the table and no `keep`.
            - `illegal_keep`: Dice that were not thrown, or that do not all score.
            - `wrong_dice`: Manual `dice` are missing, or not as many as are rolled.
            - `must_roll`: A bank on forced hot dice.
            - `below_minimum`: A bank under the opening score or the minimum bank.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                a_refused_action:
                  summary: A refused action
                  value:
                    title: Conflict
                    status: 409
                    code: nothing_to_keep
                    detail: No dice are on the table. Start the turn with a roll that has no `keep`.
                    errors:
                    - pointer: /actions/1
                      detail: No dice are on the table. Start the turn with a roll that has no `keep`.
                  x-request:
                    state: v1.WzYsWzEwMCwwLDAsMCw1MCwwXSxbMTAwMCwyMDAsMzAwLDQwMCw1MDAsNjAwXSxbMTAwMCwxMDAwLDEwMDAsMTAwMCwxMDAwLDEwMDBdLFswLDAsMCwwLDAsMF0sWzMwMDAsMzAwMCwzMDAwLDMwMDAsMzAwMCwzMDAwXSwxNTAwLHRydWUsMCwwLDAsMjUwMCwwLDAsMCwxMDAwMCwwLDAsZmFsc2UsZmFsc2UsMCwzXQ.WyI1ZDQxNDAyYWJjNGIyYTc2Yjk3MTlkOTExMDE3YzU5MiIsIjI3MzcxMzUzMDhkYzA5NzRlNTNiMzA0ODE4YTI2NDhhNTA0NDU5ZGE3OGJmYWY2NDg4YzJkOWYxZmM4MTcxMzgiLCJzZXJ2ZXIiLFtbIkFkYSIsMCxmYWxzZSwwLDAsdHJ1ZSwwXSxbIkJvIiwwLGZhbHNlLDAsMCx0cnVlLDBdXSxbMCxbXSxbXV0sWzAsMCxudWxsLG51bGwsZmFsc2VdXQ.OtcedLWZc1L9Op-X7MO9dCF-PkE4kp4ZmQwV3cHLR5Y
                    actions:
                    - type: pass
                    - type: bank
        '413':
          description: '- `body_too_large`: The body is over 1 MiB, or comes in thousands of chunks.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: '- `unsupported_media_type`: The body is labelled as something other than JSON.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: |-
            - `invalid_request`: A field is missing, unknown or has an illegal value.
            - `invalid_state`: Not a state, damaged, or signed with a key that is not here.
            - `unsupported_version`: The state has a format that this release does not read.
            - `too_many_throws`: The request would roll over 5,000 times.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '- `internal_error`: A fault in the service.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `overloaded`: The server has no room for this request now. See `Retry-After`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /advice:
    post:
      operationId: advisePosition
      tags: [Advice]
      summary: Advise on a position
      description: Ranks every legal roll and bank. With two `scores` and rules that have a solved table,
        the chance to win is right to within 1e-6.
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/AdviceRequest'
            examples:
              far_behind:
                summary: Far behind
                value:
                  dice: [1, 5, 3, 4]
                  turn_points: 300
                  scores: [6000, 8000]
              for_points_alone:
                summary: For points alone
                value:
                  dice: [1, 5, 3, 4]
                  turn_points: 300
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Advice'
              examples:
                far_behind:
                  summary: Far behind
                  value:
                    objective: win
                    win_chance: 0.170041374635
                    expected_points: 450.0
                    actions:
                    - action:
                        type: bank
                        keep: [1, 5]
                      positions: [0, 1]
                      win_chance: 0.170041374635
                      expected_points: 450.0
                      farkle_chance: 0.0
                    - action:
                        type: roll
                        keep: [1]
                      positions: [0]
                      win_chance: 0.168767746169
                      expected_points: 403.881382643
                      farkle_chance: 0.2777777777777778
                    - action:
                        type: roll
                        keep: [1, 5]
                      positions: [0, 1]
                      win_chance: 0.165769428065
                      expected_points: 357.864775557
                      farkle_chance: 0.4444444444444444
                    - action:
                        type: roll
                        keep: [5]
                      positions: [1]
                      win_chance: 0.164796193959
                      expected_points: 368.016133752
                      farkle_chance: 0.2777777777777778
                    - action:
                        type: bank
                        keep: [1]
                      positions: [0]
                      win_chance: 0.164622307721
                      expected_points: 400.0
                      farkle_chance: 0.0
                    - action:
                        type: bank
                        keep: [5]
                      positions: [1]
                      win_chance: 0.159091700313
                      expected_points: 350.0
                      farkle_chance: 0.0
                for_points_alone:
                  summary: For points alone
                  value:
                    objective: points
                    win_chance: null
                    expected_points: 450.0
                    actions:
                    - action:
                        type: bank
                        keep: [1, 5]
                      positions: [0, 1]
                      win_chance: null
                      expected_points: 450.0
                      farkle_chance: 0.0
                    - action:
                        type: roll
                        keep: [1]
                      positions: [0]
                      win_chance: null
                      expected_points: 403.881382643
                      farkle_chance: 0.2777777777777778
                    - action:
                        type: bank
                        keep: [1]
                      positions: [0]
                      win_chance: null
                      expected_points: 400.0
                      farkle_chance: 0.0
                    - action:
                        type: roll
                        keep: [5]
                      positions: [1]
                      win_chance: null
                      expected_points: 368.016133752
                      farkle_chance: 0.2777777777777778
                    - action:
                        type: roll
                        keep: [1, 5]
                      positions: [0, 1]
                      win_chance: null
                      expected_points: 357.864775557
                      farkle_chance: 0.4444444444444444
                    - action:
                        type: bank
                        keep: [5]
                      positions: [1]
                      win_chance: null
                      expected_points: 350.0
                      farkle_chance: 0.0
        '400':
          description: |-
            - `malformed_json`: The body is not JSON.
            - `bad_header`: The Host header is impossible.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: '- `request_timeout`: The body was not complete in 10 seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '- `body_too_large`: The body is over 1 MiB, or comes in thousands of chunks.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: '- `unsupported_media_type`: The body is labelled as something other than JSON.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '- `invalid_request`: A field is missing, unknown or has an illegal value.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '- `internal_error`: A fault in the service.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `overloaded`: The server has no room for this request now. See `Retry-After`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /games/advice:
    post:
      operationId: adviseGame
      tags: [Advice]
      summary: Advise the player who is up
      description: As `/advice`, but it also knows of farkle streaks and the final round.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/StateRequest'
            examples:
              dice_on_the_table:
                summary: Dice on the table
                value:
                  state: v1.WzYsWzEwMCwwLDAsMCw1MCwwXSxbMTAwMCwyMDAsMzAwLDQwMCw1MDAsNjAwXSxbMTAwMCwxMDAwLDEwMDAsMTAwMCwxMDAwLDEwMDBdLFswLDAsMCwwLDAsMF0sWzMwMDAsMzAwMCwzMDAwLDMwMDAsMzAwMCwzMDAwXSwxNTAwLHRydWUsMCwwLDAsMjUwMCwwLDAsMCwxMDAwMCwwLDAsZmFsc2UsZmFsc2UsMCwzXQ.WyI1ZDQxNDAyYWJjNGIyYTc2Yjk3MTlkOTExMDE3YzU5MiIsIjI3MzcxMzUzMDhkYzA5NzRlNTNiMzA0ODE4YTI2NDhhNTA0NDU5ZGE3OGJmYWY2NDg4YzJkOWYxZmM4MTcxMzgiLCJzZXJ2ZXIiLFtbIkFkYSIsMCxmYWxzZSwwLDAsdHJ1ZSwwXSxbIkJvIiwwLGZhbHNlLDAsMCx0cnVlLDBdXSxbMCxbXSxbNiwzLDQsNSwzLDVdXSxbMSwwLG51bGwsbnVsbCxmYWxzZV1d.Hsx6lj6xzj-zj4eN0l68Q--dPckp3gQtttoaGuvbPMg
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Advice'
              examples:
                dice_on_the_table:
                  summary: Dice on the table
                  value:
                    objective: win
                    win_chance: 0.507328230631
                    expected_points: 368.101181933
                    actions:
                    - action:
                        type: roll
                        keep: [5]
                      positions: [3]
                      win_chance: 0.507328230631
                      expected_points: 368.101181933
                      farkle_chance: 0.07716049382716049
                    - action:
                        type: roll
                        keep: [5, 5]
                      positions: [3, 5]
                      win_chance: 0.49775477649
                      expected_points: 280.367653599
                      farkle_chance: 0.1574074074074074
                    - action:
                        type: bank
                        keep: [5, 5]
                      positions: [3, 5]
                      win_chance: 0.478043160112
                      expected_points: 100.0
                      farkle_chance: 0.0
                    - action:
                        type: bank
                        keep: [5]
                      positions: [3]
                      win_chance: 0.472664575472
                      expected_points: 50.0
                      farkle_chance: 0.0
        '400':
          description: |-
            - `malformed_json`: The body is not JSON.
            - `bad_header`: The Host header is impossible.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: '- `request_timeout`: The body was not complete in 10 seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '- `game_over`: The game is finished.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '- `body_too_large`: The body is over 1 MiB, or comes in thousands of chunks.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: '- `unsupported_media_type`: The body is labelled as something other than JSON.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: |-
            - `invalid_request`: A field is missing, unknown or has an illegal value.
            - `invalid_state`: Not a state, damaged, or signed with a key that is not here.
            - `unsupported_version`: The state has a format that this release does not read.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '- `internal_error`: A fault in the service.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `overloaded`: The server has no room for this request now. See `Retry-After`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /odds:
    post:
      operationId: getOdds
      tags: [Advice]
      summary: Get the odds of a set of rules
      description: For a player who is on board, has no penalty near, and plays for points.
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/OddsRequest'
            examples:
              the_boxed_game:
                summary: The boxed game
                value:
                  rules:
                    preset: playmonster
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/OddsReply'
              examples:
                the_boxed_game:
                  summary: The boxed game
                  value:
                    expected_points: 542.063224306
                    by_dice:
                    - dice: 1
                      farkle_chance: 0.6666666666666666
                      hot_dice_chance: 0.3333333333333333
                      bank_at: 300
                    - dice: 2
                      farkle_chance: 0.4444444444444444
                      hot_dice_chance: 0.1111111111111111
                      bank_at: 250
                    - dice: 3
                      farkle_chance: 0.2777777777777778
                      hot_dice_chance: 0.05555555555555555
                      bank_at: 400
                    - dice: 4
                      farkle_chance: 0.1574074074074074
                      hot_dice_chance: 0.040123456790123455
                      bank_at: 950
                    - dice: 5
                      farkle_chance: 0.07716049382716049
                      hot_dice_chance: 0.030349794238683128
                      bank_at: 2800
                    - dice: 6
                      farkle_chance: 0.023148148148148147
                      hot_dice_chance: 0.08436213991769548
                      bank_at: null
        '400':
          description: |-
            - `malformed_json`: The body is not JSON.
            - `bad_header`: The Host header is impossible.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: '- `request_timeout`: The body was not complete in 10 seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '- `body_too_large`: The body is over 1 MiB, or comes in thousands of chunks.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: '- `unsupported_media_type`: The body is labelled as something other than JSON.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '- `invalid_request`: A field is missing, unknown or has an illegal value.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '- `internal_error`: A fault in the service.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `overloaded`: The server has no room for this request now. See `Retry-After`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /healthz:
    get:
      operationId: getHealth
      tags: [Service]
      summary: Check that the server is alive
      description: For liveness probes. It goes on succeeding during a shutdown.
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Health'
              examples:
                alive:
                  summary: Alive
                  value:
                    status: ok
        '400':
          description: '- `bad_header`: The Host header is impossible.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '- `internal_error`: A fault in the service.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /readyz:
    get:
      operationId: getReadiness
      tags: [Service]
      summary: Check that the server wants traffic
      description: For load balancers. It fails once a shutdown has begun, while requests are still served.
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Health'
              examples:
                ready:
                  summary: Ready
                  value:
                    status: ok
        '400':
          description: '- `bad_header`: The Host header is impossible.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '- `internal_error`: A fault in the service.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `not_ready`: The server is shutting down.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /health:
    get:
      operationId: getHealthAlias
      tags: [Service]
      summary: The same as /healthz
      description: For platforms that reserve paths which end in `z`, as Cloud Run does.
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Health'
              examples: {}
        '400':
          description: '- `bad_header`: The Host header is impossible.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '- `internal_error`: A fault in the service.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /ready:
    get:
      operationId: getReadinessAlias
      tags: [Service]
      summary: The same as /readyz
      description: For platforms that reserve paths which end in `z`, as Cloud Run does.
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Health'
              examples: {}
        '400':
          description: '- `bad_header`: The Host header is impossible.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '- `internal_error`: A fault in the service.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `not_ready`: The server is shutting down.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /metrics:
    get:
      operationId: getMetrics
      tags: [Service]
      summary: Get Prometheus metrics
      description: Requests and their durations by route, summed over this server's workers.
      responses:
        '200':
          description: Success.
          content:
            text/plain:
              schema:
                type: string
        '400':
          description: '- `bad_header`: The Host header is impossible.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '- `internal_error`: A fault in the service.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /openapi.yaml:
    get:
      operationId: getContractYaml
      tags: [Service]
      summary: Get this contract as YAML
      description: The same bytes as `openapi.yaml` in the repository.
      responses:
        '200':
          description: Success.
          content:
            text/yaml:
              schema:
                description: An OpenAPI document.
        '400':
          description: '- `bad_header`: The Host header is impossible.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '- `internal_error`: A fault in the service.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /openapi.json:
    get:
      operationId: getContractJson
      tags: [Service]
      summary: Get this contract as JSON
      description: For tools that do not read YAML.
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema:
                type: object
        '400':
          description: '- `bad_header`: The Host header is impossible.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '- `internal_error`: A fault in the service.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
components:
  schemas:
    RuleOverrides:
      description: A preset, and any rules to change in it. A meld worth 0 is off.
      type: object
      properties:
        preset:
          description: The rules to start from; `classic` if left out.
          anyOf:
          - $ref: '#/components/schemas/PresetName'
          - type: 'null'
        dice_count:
          type: [integer, 'null']
          description: How many dice a turn starts with.
          minimum: 5
          maximum: 6
        single:
          type: [array, 'null']
          description: Points for one die, for the faces 1 to 6. Some faces must score, and not all.
          minItems: 6
          maxItems: 6
          items:
            type: integer
            minimum: 0
            maximum: 100000
            multipleOf: 50
        three_of_a_kind:
          type: [array, 'null']
          description: Points for three alike, for the faces 1 to 6.
          minItems: 6
          maxItems: 6
          items:
            type: integer
            minimum: 0
            maximum: 100000
            multipleOf: 50
        four_of_a_kind:
          type: [array, 'null']
          description: Points for four alike, for the faces 1 to 6.
          minItems: 6
          maxItems: 6
          items:
            type: integer
            minimum: 0
            maximum: 100000
            multipleOf: 50
        five_of_a_kind:
          type: [array, 'null']
          description: Points for five alike, for the faces 1 to 6.
          minItems: 6
          maxItems: 6
          items:
            type: integer
            minimum: 0
            maximum: 100000
            multipleOf: 50
        six_of_a_kind:
          type: [array, 'null']
          description: Points for six alike, for the faces 1 to 6.
          minItems: 6
          maxItems: 6
          items:
            type: integer
            minimum: 0
            maximum: 100000
            multipleOf: 50
        three_pairs:
          type: [integer, 'null']
          description: Points for three pairs.
          minimum: 0
          maximum: 100000
          multipleOf: 50
        repeated_pairs:
          type: [boolean, 'null']
          description: Whether 2 2 2 2 3 3, and six alike, count as three pairs.
        four_and_pair:
          type: [integer, 'null']
          description: Points for four of one face and two of another.
          minimum: 0
          maximum: 100000
          multipleOf: 50
        two_triplets:
          type: [integer, 'null']
          description: Points for three each of two faces.
          minimum: 0
          maximum: 100000
          multipleOf: 50
        full_house:
          type: [integer, 'null']
          description: Points for three of one face and two of another.
          minimum: 0
          maximum: 100000
          multipleOf: 50
        run:
          type: [integer, 'null']
          description: Points for 1 2 3 4 5 6.
          minimum: 0
          maximum: 100000
          multipleOf: 50
        low_run:
          type: [integer, 'null']
          description: Points for 1 2 3 4 5.
          minimum: 0
          maximum: 100000
          multipleOf: 50
        high_run:
          type: [integer, 'null']
          description: Points for 2 3 4 5 6.
          minimum: 0
          maximum: 100000
          multipleOf: 50
        no_score:
          type: [integer, 'null']
          description: Points for a throw of all the dice that has no other meld. It is hot dice.
          minimum: 0
          maximum: 100000
          multipleOf: 50
        target:
          type: [integer, 'null']
          description: The score to bank in order to win.
          minimum: 50
          maximum: 100000
          multipleOf: 50
        opening_score:
          type: [integer, 'null']
          description: The least turn that a player's first bank needs.
          minimum: 0
          maximum: 100000
          multipleOf: 50
        minimum_bank:
          type: [integer, 'null']
          description: The least turn that every bank needs, a winning one too.
          minimum: 0
          maximum: 100000
          multipleOf: 50
        final_round:
          type: [boolean, 'null']
          description: Whether each other player gets one more turn once the target is banked.
        forced_hot_dice:
          type: [boolean, 'null']
          description: Whether banking on hot dice is forbidden.
        farkle_penalty:
          type: [integer, 'null']
          description: Points taken off the score for a streak of farkles. It may go below 0.
          minimum: 0
          maximum: 100000
          multipleOf: 50
        farkle_streak:
          type: [integer, 'null']
          description: How many farkles in a row cost the penalty. The count then restarts.
          minimum: 1
          maximum: 10
      additionalProperties: false
    ScoreRequest:
      type: object
      properties:
        rules:
          description: '`classic` if left out.'
          anyOf:
          - $ref: '#/components/schemas/RuleOverrides'
          - type: 'null'
        dice:
          type: array
          description: The faces thrown, in any order, such as [5, 1, 2, 1, 3, 1].
          minItems: 1
          maxItems: 6
          items:
            type: integer
            minimum: 1
            maximum: 6
        keep:
          type: [array, 'null']
          description: The faces to score. If left out, the best choice.
          minItems: 1
          maxItems: 6
          items:
            type: integer
            minimum: 1
            maximum: 6
      required: [dice]
      additionalProperties: false
    ChoicesRequest:
      type: object
      properties:
        rules:
          description: '`classic` if left out.'
          anyOf:
          - $ref: '#/components/schemas/RuleOverrides'
          - type: 'null'
        dice:
          type: array
          description: The faces thrown, in any order, such as [5, 1, 2, 1, 3, 1].
          minItems: 1
          maxItems: 6
          items:
            type: integer
            minimum: 1
            maximum: 6
      required: [dice]
      additionalProperties: false
    BatchRequest:
      type: object
      properties:
        rules:
          description: '`classic` if left out.'
          anyOf:
          - $ref: '#/components/schemas/RuleOverrides'
          - type: 'null'
        throws:
          type: array
          description: The throws to score, each a list of faces.
          minItems: 0
          maxItems: 10000
          items:
            type: array
            minItems: 1
            maxItems: 6
            items:
              type: integer
              minimum: 1
              maximum: 6
      required: [throws]
      additionalProperties: false
    NewGameRequest:
      type: object
      properties:
        rules:
          description: '`classic` if left out.'
          anyOf:
          - $ref: '#/components/schemas/RuleOverrides'
          - type: 'null'
        players:
          type: [array, 'null']
          description: Names in playing order. Two players if left out.
          minItems: 1
          maxItems: 12
          items:
            type: string
            minLength: 1
            maxLength: 64
        dice_source:
          description: '`server`, the default, throws the dice. With `manual`, each roll says what came
            up.'
          anyOf:
          - $ref: '#/components/schemas/DiceSource'
          - type: 'null'
        seed:
          type: [string, 'null']
          description: Server dice only. The same seed and actions give the same game on every server.
          minLength: 1
          maxLength: 128
      additionalProperties: false
    AdvanceRequest:
      type: object
      properties:
        state:
          type: string
          description: The `state` of an earlier reply, unchanged.
          minLength: 1
          maxLength: 16384
        action:
          description: 'What to do, such as {"type": "roll"}.'
          $ref: '#/components/schemas/Action'
      required: [action, state]
      additionalProperties: false
    ReplayRequest:
      type: object
      properties:
        state:
          type: string
          description: The `state` of an earlier reply, unchanged.
          minLength: 1
          maxLength: 16384
        actions:
          type: [array, 'null']
          description: Played in order. With none, the reply shows where the game stands.
          minItems: 0
          maxItems: 1000
          items:
            $ref: '#/components/schemas/Action'
      required: [state]
      additionalProperties: false
    AdviceRequest:
      type: object
      properties:
        rules:
          description: '`classic` if left out.'
          anyOf:
          - $ref: '#/components/schemas/RuleOverrides'
          - type: 'null'
        dice:
          type: [array, 'null']
          description: The faces on the table. Leave out at a turn's start.
          minItems: 1
          maxItems: 6
          items:
            type: integer
            minimum: 1
            maximum: 6
        turn_points:
          type: [integer, 'null']
          description: The points set aside before these dice; 0 if left out.
          minimum: 0
          maximum: 100000
          multipleOf: 50
        scores:
          type: [array, 'null']
          description: In playing order, the mover's first; each below the target, and on board unless
            it is 0. If left out, the mover is on board and plays for points.
          minItems: 1
          maxItems: 12
          items:
            type: integer
            minimum: -100000
            maximum: 100000
            multipleOf: 50
      additionalProperties: false
    StateRequest:
      type: object
      properties:
        state:
          type: string
          description: The `state` of an earlier reply, unchanged.
          minLength: 1
          maxLength: 16384
      required: [state]
      additionalProperties: false
    OddsRequest:
      type: object
      properties:
        rules:
          description: '`classic` if left out.'
          anyOf:
          - $ref: '#/components/schemas/RuleOverrides'
          - type: 'null'
      additionalProperties: false
    Meld:
      description: Dice that score together.
      type: object
      properties:
        kind:
          type: string
          description: 'The rule that scores it. Known values: `single`, `three_of_a_kind`, `four_of_a_kind`,
            `five_of_a_kind`, `six_of_a_kind`, `three_pairs`, `four_and_pair`, `two_triplets`, `full_house`,
            `run`, `low_run`, `high_run`, `no_score`. More may be added.'
        dice:
          type: array
          description: Its faces, sorted.
          items:
            type: integer
        points:
          type: integer
          description: What it is worth.
      required: [dice, kind, points]
    ScoreReply:
      description: A throw and one choice. A farkle has 0 points, 0 dice left and empty lists.
      type: object
      properties:
        keep:
          type: array
          description: The faces kept, sorted.
          items:
            type: integer
        positions:
          type: array
          description: Ascending indexes into the throw; the earliest where dice are equal.
          items:
            type: integer
        points:
          type: integer
          description: The keep's worth, by its best split into melds.
        dice_left:
          type: integer
          description: 'How many dice the next roll throws: all of them on hot dice.'
        hot_dice:
          type: boolean
          description: Whether every die thrown is kept.
        melds:
          type: array
          description: The best split, by falling points.
          items:
            $ref: '#/components/schemas/Meld'
        dice:
          type: array
          description: The throw, as it was sent.
          items:
            type: integer
        farkle:
          type: boolean
          description: Whether nothing scores.
      required: [dice, dice_left, farkle, hot_dice, keep, melds, points, positions]
    Choice:
      description: A legal keep, and what comes of it.
      type: object
      properties:
        keep:
          type: array
          description: The faces kept, sorted.
          items:
            type: integer
        positions:
          type: array
          description: Ascending indexes into the throw; the earliest where dice are equal.
          items:
            type: integer
        points:
          type: integer
          description: The keep's worth, by its best split into melds.
        dice_left:
          type: integer
          description: 'How many dice the next roll throws: all of them on hot dice.'
        hot_dice:
          type: boolean
          description: Whether every die thrown is kept.
        melds:
          type: array
          description: The best split, by falling points.
          items:
            $ref: '#/components/schemas/Meld'
      required: [dice_left, hot_dice, keep, melds, points, positions]
    ChoicesReply:
      type: object
      properties:
        dice:
          type: array
          description: The throw, as it was sent.
          items:
            type: integer
        farkle:
          type: boolean
          description: Whether nothing scores.
        choices:
          type: array
          description: 'Each legal keep once: by falling points and dice left, then faces.'
          items:
            $ref: '#/components/schemas/Choice'
      required: [choices, dice, farkle]
    BatchResult:
      type: object
      properties:
        points:
          type: integer
          description: The best choice's points.
        farkle:
          type: boolean
          description: Whether nothing scores.
        hot_dice:
          type: boolean
          description: Whether the best choice keeps every die.
      required: [farkle, hot_dice, points]
    BatchReply:
      type: object
      properties:
        results:
          type: array
          description: One for each throw, in order.
          items:
            $ref: '#/components/schemas/BatchResult'
      required: [results]
    FullRules:
      description: Every rule, filled in. It can be sent as `rules` in any request.
      type: object
      properties:
        dice_count:
          type: integer
          description: How many dice a turn starts with.
          minimum: 5
          maximum: 6
        single:
          type: array
          description: Points for one die, for the faces 1 to 6. Some faces must score, and not all.
          minItems: 6
          maxItems: 6
          items:
            type: integer
            minimum: 0
            maximum: 100000
            multipleOf: 50
        three_of_a_kind:
          type: array
          description: Points for three alike, for the faces 1 to 6.
          minItems: 6
          maxItems: 6
          items:
            type: integer
            minimum: 0
            maximum: 100000
            multipleOf: 50
        four_of_a_kind:
          type: array
          description: Points for four alike, for the faces 1 to 6.
          minItems: 6
          maxItems: 6
          items:
            type: integer
            minimum: 0
            maximum: 100000
            multipleOf: 50
        five_of_a_kind:
          type: array
          description: Points for five alike, for the faces 1 to 6.
          minItems: 6
          maxItems: 6
          items:
            type: integer
            minimum: 0
            maximum: 100000
            multipleOf: 50
        six_of_a_kind:
          type: array
          description: Points for six alike, for the faces 1 to 6.
          minItems: 6
          maxItems: 6
          items:
            type: integer
            minimum: 0
            maximum: 100000
            multipleOf: 50
        three_pairs:
          type: integer
          description: Points for three pairs.
          minimum: 0
          maximum: 100000
          multipleOf: 50
        repeated_pairs:
          type: boolean
          description: Whether 2 2 2 2 3 3, and six alike, count as three pairs.
        four_and_pair:
          type: integer
          description: Points for four of one face and two of another.
          minimum: 0
          maximum: 100000
          multipleOf: 50
        two_triplets:
          type: integer
          description: Points for three each of two faces.
          minimum: 0
          maximum: 100000
          multipleOf: 50
        full_house:
          type: integer
          description: Points for three of one face and two of another.
          minimum: 0
          maximum: 100000
          multipleOf: 50
        run:
          type: integer
          description: Points for 1 2 3 4 5 6.
          minimum: 0
          maximum: 100000
          multipleOf: 50
        low_run:
          type: integer
          description: Points for 1 2 3 4 5.
          minimum: 0
          maximum: 100000
          multipleOf: 50
        high_run:
          type: integer
          description: Points for 2 3 4 5 6.
          minimum: 0
          maximum: 100000
          multipleOf: 50
        no_score:
          type: integer
          description: Points for a throw of all the dice that has no other meld. It is hot dice.
          minimum: 0
          maximum: 100000
          multipleOf: 50
        target:
          type: integer
          description: The score to bank in order to win.
          minimum: 50
          maximum: 100000
          multipleOf: 50
        opening_score:
          type: integer
          description: The least turn that a player's first bank needs.
          minimum: 0
          maximum: 100000
          multipleOf: 50
        minimum_bank:
          type: integer
          description: The least turn that every bank needs, a winning one too.
          minimum: 0
          maximum: 100000
          multipleOf: 50
        final_round:
          type: boolean
          description: Whether each other player gets one more turn once the target is banked.
        forced_hot_dice:
          type: boolean
          description: Whether banking on hot dice is forbidden.
        farkle_penalty:
          type: integer
          description: Points taken off the score for a streak of farkles. It may go below 0.
          minimum: 0
          maximum: 100000
          multipleOf: 50
        farkle_streak:
          type: integer
          description: How many farkles in a row cost the penalty. The count then restarts.
          minimum: 1
          maximum: 10
      required: [dice_count, farkle_penalty, farkle_streak, final_round, five_of_a_kind, forced_hot_dice,
        four_and_pair, four_of_a_kind, full_house, high_run, low_run, minimum_bank, no_score, opening_score,
        repeated_pairs, run, single, six_of_a_kind, target, three_of_a_kind, three_pairs, two_triplets]
    Preset:
      type: object
      properties:
        name:
          type: string
          description: What to send as `preset`.
        description:
          type: string
          description: Where these rules come from, and what sets them apart.
        rules:
          $ref: '#/components/schemas/FullRules'
      required: [description, name, rules]
    PresetsReply:
      type: object
      properties:
        presets:
          type: array
          description: The default comes first.
          items:
            $ref: '#/components/schemas/Preset'
      required: [presets]
    Player:
      type: object
      properties:
        name:
          type: string
          description: As it was sent. Treat it as text, never as markup.
        score:
          type: integer
          description: Banked points.
        on_board:
          type: boolean
          description: Whether the player has banked.
        farkles:
          type: integer
          description: Farkles in a row. It restarts on a bank, and at `farkle_streak`.
        turns:
          type: integer
          description: Finished turns.
        active:
          type: boolean
          description: False once the player has left.
      required: [active, farkles, name, on_board, score, turns]
    Turn:
      type: object
      properties:
        points:
          type: integer
          description: Points set aside and at risk, without the dice on the table.
        kept:
          type: array
          description: The faces set aside since the last throw of all the dice, keep by keep.
          items:
            type: integer
        dice:
          type: array
          description: The throw on the table. Empty unless the phase is `choose`.
          items:
            type: integer
        min_bank:
          type: integer
          description: The least turn total that this player may bank.
      required: [dice, kept, min_bank, points]
    Game:
      description: The read-only view of a game, safe to show to every player. Seats count from 0.
      type: object
      properties:
        id:
          type: string
          description: The same for the game's whole life.
        step:
          type: integer
          description: How many actions have been played.
        phase:
          description: '`roll` when a turn is about to start, `choose` when dice are on the table.'
          $ref: '#/components/schemas/Phase'
        rules:
          $ref: '#/components/schemas/FullRules'
        dice_source:
          description: Who throws the dice.
          $ref: '#/components/schemas/DiceSource'
        seeded:
          type: boolean
          description: Whether the dice come from a seed.
        players:
          type: array
          description: By seat. Seats are never renumbered.
          items:
            $ref: '#/components/schemas/Player'
        current:
          type: integer
          description: The seat that is up; in a finished game, the one that was up last.
        turn:
          $ref: '#/components/schemas/Turn'
        closer:
          type: [integer, 'null']
          description: The seat that began the final round.
        winner:
          type: [integer, 'null']
          description: Null until the end, and if everyone left.
        standings:
          type: array
          description: 'Seats: the winner, then by score and seat; those who left come last.'
          items:
            type: integer
      required: [closer, current, dice_source, id, phase, players, rules, seeded, standings, step, turn,
        winner]
    GameChoice:
      description: A choice in a game, with what banking it would do.
      type: object
      properties:
        keep:
          type: array
          description: The faces kept, sorted.
          items:
            type: integer
        positions:
          type: array
          description: Ascending indexes into the throw; the earliest where dice are equal.
          items:
            type: integer
        points:
          type: integer
          description: The keep's worth, by its best split into melds.
        dice_left:
          type: integer
          description: 'How many dice the next roll throws: all of them on hot dice.'
        hot_dice:
          type: boolean
          description: Whether every die thrown is kept.
        melds:
          type: array
          description: The best split, by falling points.
          items:
            $ref: '#/components/schemas/Meld'
        turn_points:
          type: integer
          description: The turn's total with this keep.
        can_bank:
          type: boolean
          description: Whether this choice may be banked.
        bank_refusal:
          type: [string, 'null']
          description: 'The error code that banking it would get. Known values: `must_roll`, `below_minimum`.
            More may be added.'
      required: [bank_refusal, can_bank, dice_left, hot_dice, keep, melds, points, positions, turn_points]
    Event:
      description: Something that happened. Skip the types that you do not know.
      type: object
      properties:
        type:
          type: string
          description: 'What happened. Known values: `turn_started`, `rolled`, `kept`, `hot_dice`, `farkled`,
            `penalized`, `banked`, `passed`, `score_set`, `joined`, `left`, `final_round`, `won`. More
            may be added.'
        player:
          type: integer
          description: The seat that it happened to.
        dice:
          type: array
          description: '`rolled`: the throw.'
          items:
            type: integer
        keep:
          type: array
          description: '`kept`: the faces.'
          items:
            type: integer
        positions:
          type: array
          description: '`kept`: their indexes in the throw.'
          items:
            type: integer
        melds:
          type: array
          description: '`kept`: how they score.'
          items:
            $ref: '#/components/schemas/Meld'
        points:
          type: integer
          description: '`kept`, `banked`, `penalized`: how many.'
        turn_points:
          type: integer
          description: '`kept`: the turn''s total so far.'
        lost:
          type: integer
          description: '`farkled`, `passed`: the turn''s points, now gone.'
        score:
          type: integer
          description: '`banked`, `penalized`, `score_set`, `won`: the score after.'
      required: [player, type]
    GameReply:
      type: object
      properties:
        state:
          type: string
          description: The whole game, signed and URL-safe. Store it and send it back unchanged.
        game:
          $ref: '#/components/schemas/Game'
        choices:
          type: array
          description: The legal keeps of the dice on the table, most points first.
          items:
            $ref: '#/components/schemas/GameChoice'
        events:
          type: array
          description: What this request made happen, in order.
          items:
            $ref: '#/components/schemas/Event'
        actions:
          type: array
          description: The actions played, with each `auto` spelled out as its rolls and bank.
          items:
            $ref: '#/components/schemas/Action'
      required: [actions, choices, events, game, state]
    AdvisedAction:
      type: object
      properties:
        action:
          description: Send it as it is; a manual roll adds its `dice`.
          $ref: '#/components/schemas/Action'
        positions:
          type: array
          description: The indexes of its keep in the throw.
          items:
            type: integer
        win_chance:
          type: [number, 'null']
          description: The mover's, after this action.
          format: double
        expected_points:
          type: number
          description: The turn's final worth after this action.
          format: double
        farkle_chance:
          type: number
          description: The chance that this roll farkles; 0 for a bank.
          format: double
      required: [action, expected_points, farkle_chance, positions, win_chance]
    Advice:
      description: The figures are the first action's or, on a farkle, those of the lost turn.
      type: object
      properties:
        objective:
          type: string
          description: 'What the actions are ranked by: the exact chance to win between two players, the
            same against the leading opponent alone, or expected points. Known values: `win`, `beat_leader`,
            `points`. More may be added.'
        win_chance:
          type: [number, 'null']
          description: The mover's, under perfect play. Null for `points`.
          format: double
        expected_points:
          type: number
          description: The turn's final worth under play that maximises it.
          format: double
        actions:
          type: array
          description: Every legal roll and bank, best first; a bank first on a tie.
          items:
            $ref: '#/components/schemas/AdvisedAction'
      required: [actions, expected_points, objective, win_chance]
    DiceOdds:
      type: object
      properties:
        dice:
          type: integer
          description: How many dice are rolled.
        farkle_chance:
          type: number
          description: The chance that nothing scores.
          format: double
        hot_dice_chance:
          type: number
          description: The chance that all of them can be kept.
          format: double
        bank_at:
          type: [integer, 'null']
          description: The least turn total at which banking beats rolling; null if none is below the
            target.
      required: [bank_at, dice, farkle_chance, hot_dice_chance]
    OddsReply:
      type: object
      properties:
        expected_points:
          type: number
          description: A whole turn's worth under play that maximises it.
          format: double
        by_dice:
          type: array
          description: From one die up.
          items:
            $ref: '#/components/schemas/DiceOdds'
      required: [by_dice, expected_points]
    Health:
      type: object
      properties:
        status:
          type: string
          description: Always `ok`.
      required: [status]
    FieldError:
      type: object
      properties:
        pointer:
          type: string
          description: A JSON Pointer into the request, such as `/dice/2`.
        detail:
          type: string
          description: What to change there.
      required: [detail, pointer]
    Problem:
      description: An error, as RFC 9457 has it.
      type: object
      properties:
        title:
          type: string
          description: The name of the HTTP status.
        status:
          type: integer
          description: The HTTP status.
        detail:
          type: string
          description: What to change, for a person to read. The wording may change.
        code:
          type: string
          description: 'What went wrong, for a program to test. Known values: `malformed_json`, `bad_header`,
            `not_found`, `method_not_allowed`, `request_timeout`, `game_over`, `not_your_turn`, `wrong_dice_source`,
            `too_late`, `bad_seat`, `nothing_to_keep`, `keep_required`, `illegal_keep`, `wrong_dice`,
            `must_roll`, `below_minimum`, `body_too_large`, `unsupported_media_type`, `invalid_request`,
            `invalid_state`, `unsupported_version`, `too_many_throws`, `rate_limited`, `internal_error`,
            `not_ready`, `overloaded`. More may be added.'
        errors:
          type: array
          description: Up to 20 of the fields at fault.
          items:
            $ref: '#/components/schemas/FieldError'
      required: [code, detail, status, title]
    RollAction:
      description: Start a turn or, with `keep`, set those dice aside and throw the rest.
      type: object
      properties:
        player:
          type: [integer, 'null']
          description: If given, the action is refused unless this seat is up.
          minimum: 0
          maximum: 2147483647
        type:
          type: string
          enum: [roll]
        keep:
          type: [array, 'null']
          description: The faces to set aside. Leave out at a turn's start.
          minItems: 1
          maxItems: 6
          items:
            type: integer
            minimum: 1
            maximum: 6
        dice:
          type: [array, 'null']
          description: The faces that came up. Required with manual dice, refused with server dice.
          minItems: 1
          maxItems: 6
          items:
            type: integer
            minimum: 1
            maximum: 6
      required: [type]
      additionalProperties: false
    BankAction:
      description: Keep some dice and bank the turn.
      type: object
      properties:
        player:
          type: [integer, 'null']
          description: If given, the action is refused unless this seat is up.
          minimum: 0
          maximum: 2147483647
        type:
          type: string
          enum: [bank]
        keep:
          type: [array, 'null']
          description: The faces to keep. If left out, the best choice that can be banked.
          minItems: 1
          maxItems: 6
          items:
            type: integer
            minimum: 1
            maximum: 6
      required: [type]
      additionalProperties: false
    PassAction:
      description: Give the turn up, as on a time-out. Its points are lost, but it is no farkle.
      type: object
      properties:
        player:
          type: [integer, 'null']
          description: If given, the action is refused unless this seat is up.
          minimum: 0
          maximum: 2147483647
        type:
          type: string
          enum: [pass]
      required: [type]
      additionalProperties: false
    AutoAction:
      description: 'Server dice only: the computer plays the rest of this turn.'
      type: object
      properties:
        player:
          type: [integer, 'null']
          description: If given, the action is refused unless this seat is up.
          minimum: 0
          maximum: 2147483647
        type:
          type: string
          enum: [auto]
        level:
          description: '`easy` takes the most points and banks at 300, `normal` plays for expected points,
            and `best`, the default, follows the advice.'
          anyOf:
          - $ref: '#/components/schemas/Level'
          - type: 'null'
      required: [type]
      additionalProperties: false
    RecordAction:
      description: 'Manual dice only: end the turn with a total, under the usual minimums.'
      type: object
      properties:
        player:
          type: [integer, 'null']
          description: If given, the action is refused unless this seat is up.
          minimum: 0
          maximum: 2147483647
        type:
          type: string
          enum: [record]
        points:
          type: integer
          description: The whole turn's points; 0 is a farkle.
          minimum: 0
          maximum: 100000
          multipleOf: 50
      required: [points, type]
      additionalProperties: false
    SetScoreAction:
      description: 'Manual dice only: correct a score. The player is on board unless it is 0.'
      type: object
      properties:
        player:
          type: [integer, 'null']
          description: If given, the action is refused unless this seat is up.
          minimum: 0
          maximum: 2147483647
        type:
          type: string
          enum: [set_score]
        seat:
          type: integer
          description: Whose score to set.
          minimum: 0
          maximum: 2147483647
        score:
          type: integer
          description: Below the target, and below 0 only under a penalty.
          minimum: -100000
          maximum: 100000
          multipleOf: 50
      required: [score, seat, type]
      additionalProperties: false
    JoinAction:
      description: Take a new last seat, with no points.
      type: object
      properties:
        player:
          type: [integer, 'null']
          description: If given, the action is refused unless this seat is up.
          minimum: 0
          maximum: 2147483647
        type:
          type: string
          enum: [join]
        name:
          type: string
          description: The new player's name.
          minLength: 1
          maxLength: 64
      required: [name, type]
      additionalProperties: false
    LeaveAction:
      description: Leave at any time. The seat is skipped and cannot win; a last remaining player wins.
      type: object
      properties:
        player:
          type: [integer, 'null']
          description: If given, the action is refused unless this seat is up.
          minimum: 0
          maximum: 2147483647
        type:
          type: string
          enum: [leave]
        seat:
          type: integer
          description: Who is leaving.
          minimum: 0
          maximum: 2147483647
      required: [seat, type]
      additionalProperties: false
    Action:
      description: One thing that a player does, told apart by `type`.
      oneOf:
      - $ref: '#/components/schemas/RollAction'
      - $ref: '#/components/schemas/BankAction'
      - $ref: '#/components/schemas/PassAction'
      - $ref: '#/components/schemas/AutoAction'
      - $ref: '#/components/schemas/RecordAction'
      - $ref: '#/components/schemas/SetScoreAction'
      - $ref: '#/components/schemas/JoinAction'
      - $ref: '#/components/schemas/LeaveAction'
      discriminator:
        propertyName: type
        mapping:
          roll: '#/components/schemas/RollAction'
          bank: '#/components/schemas/BankAction'
          pass: '#/components/schemas/PassAction'
          auto: '#/components/schemas/AutoAction'
          record: '#/components/schemas/RecordAction'
          set_score: '#/components/schemas/SetScoreAction'
          join: '#/components/schemas/JoinAction'
          leave: '#/components/schemas/LeaveAction'
    PresetName:
      type: string
      enum: [classic, basic, cardgames, playmonster, zilch, kingdom_come, greed]
    DiceSource:
      type: string
      enum: [server, manual]
    Phase:
      type: string
      enum: [roll, choose, finished]
    Level:
      type: string
      enum: [easy, normal, best]
x-example-states:
- state: v1.WzYsWzEwMCwwLDAsMCw1MCwwXSxbMTAwMCwyMDAsMzAwLDQwMCw1MDAsNjAwXSxbMTAwMCwxMDAwLDEwMDAsMTAwMCwxMDAwLDEwMDBdLFswLDAsMCwwLDAsMF0sWzMwMDAsMzAwMCwzMDAwLDMwMDAsMzAwMCwzMDAwXSwxNTAwLHRydWUsMCwwLDAsMjUwMCwwLDAsMCwxMDAwMCwwLDAsZmFsc2UsZmFsc2UsMCwzXQ.WyI1ZDQxNDAyYWJjNGIyYTc2Yjk3MTlkOTExMDE3YzU5MiIsIjI3MzcxMzUzMDhkYzA5NzRlNTNiMzA0ODE4YTI2NDhhNTA0NDU5ZGE3OGJmYWY2NDg4YzJkOWYxZmM4MTcxMzgiLCJzZXJ2ZXIiLFtbIkFkYSIsMCxmYWxzZSwwLDAsdHJ1ZSwwXSxbIkJvIiwwLGZhbHNlLDAsMCx0cnVlLDBdXSxbMCxbXSxbXV0sWzAsMCxudWxsLG51bGwsZmFsc2VdXQ.OtcedLWZc1L9Op-X7MO9dCF-PkE4kp4ZmQwV3cHLR5Y
  game:
    players: [Ada, Bo]
    seed: docs
  actions: []
- state: v1.WzYsWzEwMCwwLDAsMCw1MCwwXSxbMTAwMCwyMDAsMzAwLDQwMCw1MDAsNjAwXSxbMTAwMCwxMDAwLDEwMDAsMTAwMCwxMDAwLDEwMDBdLFswLDAsMCwwLDAsMF0sWzMwMDAsMzAwMCwzMDAwLDMwMDAsMzAwMCwzMDAwXSwxNTAwLHRydWUsMCwwLDAsMjUwMCwwLDAsMCwxMDAwMCwwLDAsZmFsc2UsZmFsc2UsMCwzXQ.WyI1ZDQxNDAyYWJjNGIyYTc2Yjk3MTlkOTExMDE3YzU5MiIsIjI3MzcxMzUzMDhkYzA5NzRlNTNiMzA0ODE4YTI2NDhhNTA0NDU5ZGE3OGJmYWY2NDg4YzJkOWYxZmM4MTcxMzgiLCJzZXJ2ZXIiLFtbIkFkYSIsMCxmYWxzZSwwLDAsdHJ1ZSwwXSxbIkJvIiwwLGZhbHNlLDAsMCx0cnVlLDBdXSxbMCxbXSxbNiwzLDQsNSwzLDVdXSxbMSwwLG51bGwsbnVsbCxmYWxzZV1d.Hsx6lj6xzj-zj4eN0l68Q--dPckp3gQtttoaGuvbPMg
  game:
    players: [Ada, Bo]
    seed: docs
  actions:
  - type: roll
- state: v1.WzYsWzEwMCwwLDAsMCw1MCwwXSxbMTAwMCwyMDAsMzAwLDQwMCw1MDAsNjAwXSxbMTAwMCwxMDAwLDEwMDAsMTAwMCwxMDAwLDEwMDBdLFswLDAsMCwwLDAsMF0sWzMwMDAsMzAwMCwzMDAwLDMwMDAsMzAwMCwzMDAwXSwxNTAwLHRydWUsMCwwLDAsMjUwMCwwLDAsMCwxMDAwMCwwLDAsZmFsc2UsZmFsc2UsMCwzXQ.WyI1ZDQxNDAyYWJjNGIyYTc2Yjk3MTlkOTExMDE3YzU5MiIsbnVsbCwibWFudWFsIixbWyJBZGEiLDAsZmFsc2UsMCwwLHRydWUsMF0sWyJCbyIsMCxmYWxzZSwwLDAsdHJ1ZSwwXV0sWzAsW10sW11dLFswLDAsbnVsbCxudWxsLGZhbHNlXV0.ajvdRIaEuDaNUjh4A1Od7GXusY6DOb4v1jSH47nTzfQ
  game:
    players: [Ada, Bo]
    dice_source: manual
  actions: []
