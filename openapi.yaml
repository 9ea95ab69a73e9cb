# Generated from the code by `make contract`. Do not edit.
openapi: 3.1.0
info:
  title: Farkle
  version: 2.0.0
  description: |
    A stateless API for the dice game Farkle. It knows every rule, so your client needs none.

    ## Score a throw

    ```sh
    curl localhost:8000/score -d '{"dice": [5, 1, 2, 1, 3, 1]}'
    ```

    The reply has the best `keep`, its `points` and its `melds`. `/choices` lists every legal keep,
    and `/choices/all` does so for every throw, for an app to look up offline.

    ## Play a game

    1. `POST /games` with `{"players": ["Ada", "Bo"]}`. Store the reply's `state`.
    2. `POST /games/advance` with that `state` and `"action": {"type": "roll"}`.
    3. While `game.phase` is `choose`, let the player pick one of `choices`. Send its `positions`, which
       are indexes into the throw, in `{"type": "roll", "positions": [0, 4]}` to roll on or, if it
       `can_bank`, in `{"type": "bank", "positions": [0, 4]}`. With loaded dice a choice may have
       several `ways`: send the one with the dice that the player picked.
    4. Store each new `state`, draw `game` and animate `events`, until `game.phase` is `finished`.

    Against the computer, send each move to `/games/replay` as
    `"actions": [<the move>, {"type": "auto", "seats": [1]}]`: seat 1 then plays whenever it is up.
    `/games/advice` gives a hint, `/strategy` a plan for a whole turn, and `/games/review` tells how a game was won. The same state
    and action always give the same reply: a retry is safe, and undo is keeping the earlier state.

    ## Play between devices

    Whoever holds a `state` can cheat, so in a room the service holds it. `POST /rooms` opens one, others
    `join` it by its `id`, and the host sends `start`. Each player then sends a `move` with their `token`,
    and learns of the others' from `GET /rooms/{id}?after=<version>`, which waits for a change.

    ## Words for players

    Add `"language": "en"`, or `de`, `fr` or `es`, and a reply or a refused move has `words`: a `summary`,
    and `lines` with a sentence for each event or choice.

    ## Change the rules

    `rules` is a preset and any overrides, such as `{"preset": "zilch", "target": 5000}`. `GET /rules`
    lists the presets. The default, `classic`, has no five of a kind; `cardgames` adds it.
    `/rules/sheet` gives what a rules screen should show.
    `loadouts` gives each player weighted dice of their own, and the rule `jokers` a wild face, 0.
    `/dice` lists those of Kingdom Come by name, and `/dice/best` says which of a bag to bring.

    ## Stay compatible

    Requests are strict: an unknown or repeated field is refused, and a null one counts as absent.
    Replies may gain fields, and new values of `type`, `kind`, `code`, `objective`, `ended` and
    `grade`. Ignore what you do not know.

    ## Errors

    Every error is `application/problem+json`, with a stable `code` and a `detail` that says what to
    change. Where several 409 codes fit, the first is given.

    <details><summary>Every code</summary>

    | Status | `code` | When |
    |---|---|---|
    | 400 | `malformed_json` | The body is not JSON, or has a name twice in one object. |
    | 400 | `bad_header` | The Host header is impossible. |
    | 403 | `no_signing_key` | With no key set, only the server's own machine may start a game. |
    | 403 | `bad_token` | The token has no place in that room. |
    | 403 | `not_host` | Only the room's host may do that. |
    | 404 | `rooms_off` | This service has no database for rooms. |
    | 404 | `no_such_room` | No room has that id, or it has expired. |
    | 404 | `not_found` | There is no such route. |
    | 405 | `method_not_allowed` | The route takes another method. |
    | 408 | `request_timeout` | The body was not complete in 10 seconds. |
    | 409 | `stale_step` | `step` is not the game's. |
    | 409 | `game_over` | The game is finished. |
    | 409 | `not_your_turn` | `player` is not up. |
    | 409 | `wrong_dice_source` | The action, or its `dice`, is for the other source. |
    | 409 | `too_late` | `join`, `set_score` or `come_back`, too near the end. |
    | 409 | `bad_seat` | That seat cannot do this now, or the table is full. |
    | 409 | `no_offer` | A roll with `piggyback`, and no offer to take. |
    | 409 | `nothing_to_keep` | A bank or a `keep` with no dice on the table. |
    | 409 | `keep_required` | A roll with dice on the table and no `keep`. |
    | 409 | `illegal_keep` | Dice that were not thrown, or are not a legal choice. |
    | 409 | `over_target` | A keep that would pass an exact target. |
    | 409 | `ambiguous_keep` | A roll whose `keep` fits unlike dice. Send one of `ways`. |
    | 409 | `wrong_dice` | Manual `dice` are missing, too few or too many, or not on the dice. |
    | 409 | `must_roll` | A bank on forced hot dice, or of a triple that must be rolled on. |
    | 409 | `below_minimum` | A bank under the opening score or the minimum, or one that does not beat the last. |
    | 409 | `name_taken` | Someone in the room has that name. |
    | 409 | `room_full` | A room has 12 places, counting computer players. |
    | 409 | `fair_dice_only` | A `loadout`, in a room without `loaded_dice`. |
    | 409 | `already_started` | The room is no longer waiting for players. |
    | 409 | `not_started` | A move before the host has started the game. |
    | 409 | `not_finished` | A rematch before the end. |
    | 413 | `body_too_large` | The body is over 1 MiB. |
    | 415 | `unsupported_media_type` | The body is labelled as something other than JSON. |
    | 422 | `invalid_request` | A field is missing, unknown, illegal or in the URL. |
    | 422 | `invalid_state` | Not a state, damaged, or signed with a key that is not here. |
    | 422 | `unsupported_version` | The state has a format that this release does not read. |
    | 422 | `too_many_throws` | The request would roll over 5,000 times, or is as much work. |
    | 429 | `rate_limited` | Too many requests. Only a proxy in front sends this. |
    | 500 | `internal_error` | A fault in the service. |
    | 503 | `not_ready` | The server is shutting down. |
    | 503 | `overloaded` | Too many long, large or waiting requests are under way. See `Retry-After`. |
    | 503 | `rooms_unavailable` | The database is down, or holds too many rooms. |

    </details>
servers:
- url: .
  description: Wherever this contract is served from.
security: []
tags:
- name: Scoring
  description: Single throws, with no game.
- name: Games
  description: Whole games. You hold the `state`; the service stores nothing.
- name: Advice
  description: The best move, the odds, and how a game was won.
- name: Rooms
  description: A game for people on separate devices. The service holds its state, so nobody can cheat.
    Rooms are off unless the service has a database for them.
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
              in_words:
                summary: In words
                value:
                  dice: [5, 1, 2, 1, 3, 1]
                  language: de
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
              a_joker:
                summary: A joker
                value:
                  dice: [1, 1, 0, 3]
                  rules:
                    preset: kingdom_come
                    jokers: true
              adding_to_a_triple:
                summary: Adding to a triple
                value:
                  dice: [2, 3, 4]
                  triple: [2, 2, 2]
                  rules:
                    preset: kingdom_come
                    add_to_triple: true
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
                    keep: [1, 1, 1, 5]
                    positions: [0, 1, 3, 5]
                    points: 1050
                    dice_left: 2
                    hot_dice: false
                    melds:
                    - kind: three_of_a_kind
                      dice: [1, 1, 1]
                      points: 1000
                      read_as: null
                    - kind: single
                      dice: [5]
                      points: 50
                      read_as: null
                    triple: null
                    dice: [5, 1, 2, 1, 3, 1]
                    farkle: false
                in_words:
                  summary: In words
                  value:
                    keep: [1, 1, 1, 5]
                    positions: [0, 1, 3, 5]
                    points: 1050
                    dice_left: 2
                    hot_dice: false
                    melds:
                    - kind: three_of_a_kind
                      dice: [1, 1, 1]
                      points: 1000
                      read_as: null
                    - kind: single
                      dice: [5]
                      points: 50
                      read_as: null
                    triple: null
                    dice: [5, 1, 2, 1, 3, 1]
                    farkle: false
                    words:
                      language: de
                      summary: Für drei Einsen und eine Fünf gibt es 1.050 Punkte.
                      lines: [Für drei Einsen gibt es 1.000 Punkte., Für eine Fünf gibt es 50 Punkte.]
                a_selection:
                  summary: A selection
                  value:
                    keep: [1, 5]
                    positions: [0, 1]
                    points: 150
                    dice_left: 4
                    hot_dice: false
                    melds:
                    - kind: single
                      dice: [1]
                      points: 100
                      read_as: null
                    - kind: single
                      dice: [5]
                      points: 50
                      read_as: null
                    triple: null
                    dice: [5, 1, 2, 1, 3, 1]
                    farkle: false
                a_farkle:
                  summary: A farkle
                  value:
                    keep: []
                    positions: []
                    points: 0
                    dice_left: 0
                    hot_dice: false
                    melds: []
                    triple: null
                    dice: [2, 3, 4, 6]
                    farkle: true
                house_rules:
                  summary: House rules
                  value:
                    keep: [2, 2, 2, 2, 2]
                    positions: [0, 1, 2, 3, 4]
                    points: 2000
                    dice_left: 1
                    hot_dice: false
                    melds:
                    - kind: five_of_a_kind
                      dice: [2, 2, 2, 2, 2]
                      points: 2000
                      read_as: null
                    triple: null
                    dice: [2, 2, 2, 2, 2, 3]
                    farkle: false
                a_joker:
                  summary: A joker
                  value:
                    keep: [0, 1, 1]
                    positions: [0, 1, 2]
                    points: 1000
                    dice_left: 1
                    hot_dice: false
                    melds:
                    - kind: three_of_a_kind
                      dice: [0, 1, 1]
                      points: 1000
                      read_as: [1, 1, 1]
                    triple: null
                    dice: [1, 1, 0, 3]
                    farkle: false
                adding_to_a_triple:
                  summary: Adding to a triple
                  value:
                    keep: [2]
                    positions: [0]
                    points: 200
                    dice_left: 2
                    hot_dice: false
                    melds:
                    - kind: added
                      dice: [2]
                      points: 200
                      read_as: null
                    triple: [2, 2, 2, 2]
                    dice: [2, 3, 4]
                    farkle: false
        '400':
          description: |-
            - `malformed_json`: The body is not JSON, or has a name twice in one object.
            - `bad_header`: The Host header is impossible.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                malformed_json:
                  $ref: '#/components/examples/malformed_json'
                bad_header:
                  $ref: '#/components/examples/bad_header'
        '408':
          description: '- `request_timeout`: The body was not complete in 10 seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                request_timeout:
                  $ref: '#/components/examples/request_timeout'
        '409':
          description: '- `illegal_keep`: Dice that were not thrown, or are not a legal choice.'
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
                    detail: Every kept die must score, and [2] does not. Keeping [1, 1, 1, 5] scores the
                      most.
                    code: illegal_keep
                    errors:
                    - pointer: /keep
                      detail: Every kept die must score, and [2] does not. Keeping [1, 1, 1, 5] scores
                        the most.
                  x-request:
                    dice: [5, 1, 2, 1, 3, 1]
                    keep: [1, 2]
        '413':
          description: '- `body_too_large`: The body is over 1 MiB.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                body_too_large:
                  $ref: '#/components/examples/body_too_large'
        '415':
          description: '- `unsupported_media_type`: The body is labelled as something other than JSON.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unsupported_media_type:
                  $ref: '#/components/examples/unsupported_media_type'
        '422':
          description: '- `invalid_request`: A field is missing, unknown, illegal or in the URL.'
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
                    detail: '/rules/three_pair: Unknown field "three_pair". Did you mean "three_pairs"?'
                    code: invalid_request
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
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '- `overloaded`: Too many long, large or waiting requests are under way. See `Retry-After`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                overloaded:
                  $ref: '#/components/examples/overloaded'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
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
                        read_as: null
                      - kind: single
                        dice: [5]
                        points: 50
                        read_as: null
                      triple: null
                    - keep: [1]
                      positions: [0]
                      points: 100
                      dice_left: 3
                      hot_dice: false
                      melds:
                      - kind: single
                        dice: [1]
                        points: 100
                        read_as: null
                      triple: null
                    - keep: [5]
                      positions: [1]
                      points: 50
                      dice_left: 3
                      hot_dice: false
                      melds:
                      - kind: single
                        dice: [5]
                        points: 50
                        read_as: null
                      triple: null
        '400':
          description: |-
            - `malformed_json`: The body is not JSON, or has a name twice in one object.
            - `bad_header`: The Host header is impossible.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                malformed_json:
                  $ref: '#/components/examples/malformed_json'
                bad_header:
                  $ref: '#/components/examples/bad_header'
        '408':
          description: '- `request_timeout`: The body was not complete in 10 seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                request_timeout:
                  $ref: '#/components/examples/request_timeout'
        '413':
          description: '- `body_too_large`: The body is over 1 MiB.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                body_too_large:
                  $ref: '#/components/examples/body_too_large'
        '415':
          description: '- `unsupported_media_type`: The body is labelled as something other than JSON.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unsupported_media_type:
                  $ref: '#/components/examples/unsupported_media_type'
        '422':
          description: '- `invalid_request`: A field is missing, unknown, illegal or in the URL.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                no_such_face:
                  summary: No such face
                  value:
                    title: Unprocessable Content
                    status: 422
                    detail: '/dice/1: Must be a whole number from 1 to 6, not 7.'
                    code: invalid_request
                    errors:
                    - pointer: /dice/1
                      detail: Must be a whole number from 1 to 6, not 7.
                  x-request:
                    dice: [1, 7]
        '500':
          description: '- `internal_error`: A fault in the service.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '- `overloaded`: Too many long, large or waiting requests are under way. See `Retry-After`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                overloaded:
                  $ref: '#/components/examples/overloaded'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /choices/all:
    post:
      operationId: listAllChoices
      tags: [Scoring]
      summary: List the keeps of every throw
      description: 'For an app to bundle, so that it can score with no server: sort a throw''s faces,
        and look them up. There are 923 throws of up to six dice, or 1,715 with jokers. With a `triple`,
        it lists the throws of the dice that can be left beside that.'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/AllChoicesRequest'
            examples:
              five_dice,_cut_short:
                summary: Five dice, cut short
                value:
                  rules:
                    preset: greed
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/AllChoicesReply'
              examples:
                five_dice,_cut_short:
                  summary: Five dice, cut short
                  value:
                    throws:
                    - dice: [1]
                      choices:
                      - keep: [1]
                        points: 100
                        dice_left: 5
                        hot_dice: true
                    - dice: [2]
                      choices: []
                    - dice: [3]
                      choices: []
                    - dice: [4]
                      choices: []
                    - dice: [5]
                      choices:
                      - keep: [5]
                        points: 50
                        dice_left: 5
                        hot_dice: true
                    - dice: [6]
                      choices: []
                    - dice: [1, 1]
                      choices:
                      - keep: [1, 1]
                        points: 200
                        dice_left: 5
                        hot_dice: true
                      - keep: [1]
                        points: 100
                        dice_left: 1
                        hot_dice: false
                    - dice: [1, 2]
                      choices:
                      - keep: [1]
                        points: 100
                        dice_left: 1
                        hot_dice: false
        '400':
          description: |-
            - `malformed_json`: The body is not JSON, or has a name twice in one object.
            - `bad_header`: The Host header is impossible.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                malformed_json:
                  $ref: '#/components/examples/malformed_json'
                bad_header:
                  $ref: '#/components/examples/bad_header'
        '408':
          description: '- `request_timeout`: The body was not complete in 10 seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                request_timeout:
                  $ref: '#/components/examples/request_timeout'
        '413':
          description: '- `body_too_large`: The body is over 1 MiB.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                body_too_large:
                  $ref: '#/components/examples/body_too_large'
        '415':
          description: '- `unsupported_media_type`: The body is labelled as something other than JSON.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unsupported_media_type:
                  $ref: '#/components/examples/unsupported_media_type'
        '422':
          description: '- `invalid_request`: A field is missing, unknown, illegal or in the URL.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                no_such_preset:
                  summary: No such preset
                  value:
                    title: Unprocessable Content
                    status: 422
                    detail: '/rules/preset: Must be one of classic, basic, cardgames, playmonster, zilch,
                      kingdom_come, greed, facebook, dice_10000, code_fellows; not "vegas".'
                    code: invalid_request
                    errors:
                    - pointer: /rules/preset
                      detail: Must be one of classic, basic, cardgames, playmonster, zilch, kingdom_come,
                        greed, facebook, dice_10000, code_fellows; not "vegas".
                  x-request:
                    rules:
                      preset: vegas
        '500':
          description: '- `internal_error`: A fault in the service.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '- `overloaded`: Too many long, large or waiting requests are under way. See `Retry-After`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                overloaded:
                  $ref: '#/components/examples/overloaded'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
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
            - `malformed_json`: The body is not JSON, or has a name twice in one object.
            - `bad_header`: The Host header is impossible.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                malformed_json:
                  $ref: '#/components/examples/malformed_json'
                bad_header:
                  $ref: '#/components/examples/bad_header'
        '408':
          description: '- `request_timeout`: The body was not complete in 10 seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                request_timeout:
                  $ref: '#/components/examples/request_timeout'
        '413':
          description: '- `body_too_large`: The body is over 1 MiB.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                body_too_large:
                  $ref: '#/components/examples/body_too_large'
        '415':
          description: '- `unsupported_media_type`: The body is labelled as something other than JSON.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unsupported_media_type:
                  $ref: '#/components/examples/unsupported_media_type'
        '422':
          description: '- `invalid_request`: A field is missing, unknown, illegal or in the URL.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                an_empty_throw:
                  summary: An empty throw
                  value:
                    title: Unprocessable Content
                    status: 422
                    detail: '/throws/1: Must be a list of 1 to 6 faces, such as [1, 5]; not a list of
                      0.'
                    code: invalid_request
                    errors:
                    - pointer: /throws/1
                      detail: Must be a list of 1 to 6 faces, such as [1, 5]; not a list of 0.
                  x-request:
                    throws: [[5, 1, 2, 1, 3, 1], []]
        '500':
          description: '- `internal_error`: A fault in the service.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '- `overloaded`: Too many long, large or waiting requests are under way. See `Retry-After`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                overloaded:
                  $ref: '#/components/examples/overloaded'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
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
                        full_house_bonus: 0
                        run: 2500
                        low_run: 0
                        high_run: 0
                        no_score: 0
                        toxic_twos: false
                        must_keep_all: false
                        jokers: false
                        lone_jokers: false
                        add_to_triple: false
                        target: 10000
                        opening_score: 0
                        minimum_bank: 0
                        final_round: false
                        equal_turns: false
                        rounds: 0
                        exact_target: false
                        instant_win_faces: []
                        forced_hot_dice: false
                        piggyback: false
                        farkle_penalty: 0
                        farkle_streak: 3
                        penalty_stops_at_zero: false
                        playoff: false
                        roll_after_triple: false
                        rising_minimum: false
                        bumping: false
                        farkles_strike_bank: false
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
                        full_house_bonus: 0
                        run: 0
                        low_run: 0
                        high_run: 0
                        no_score: 0
                        toxic_twos: false
                        must_keep_all: false
                        jokers: false
                        lone_jokers: false
                        add_to_triple: false
                        target: 10000
                        opening_score: 0
                        minimum_bank: 0
                        final_round: false
                        equal_turns: false
                        rounds: 0
                        exact_target: false
                        instant_win_faces: []
                        forced_hot_dice: false
                        piggyback: false
                        farkle_penalty: 0
                        farkle_streak: 3
                        penalty_stops_at_zero: false
                        playoff: false
                        roll_after_triple: false
                        rising_minimum: false
                        bumping: false
                        farkles_strike_bank: false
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
                        full_house_bonus: 0
                        run: 2500
                        low_run: 0
                        high_run: 0
                        no_score: 0
                        toxic_twos: false
                        must_keep_all: false
                        jokers: false
                        lone_jokers: false
                        add_to_triple: false
                        target: 10000
                        opening_score: 0
                        minimum_bank: 0
                        final_round: false
                        equal_turns: false
                        rounds: 0
                        exact_target: false
                        instant_win_faces: []
                        forced_hot_dice: false
                        piggyback: false
                        farkle_penalty: 0
                        farkle_streak: 3
                        penalty_stops_at_zero: false
                        playoff: false
                        roll_after_triple: false
                        rising_minimum: false
                        bumping: false
                        farkles_strike_bank: false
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
                        full_house_bonus: 0
                        run: 1500
                        low_run: 0
                        high_run: 0
                        no_score: 0
                        toxic_twos: false
                        must_keep_all: false
                        jokers: false
                        lone_jokers: false
                        add_to_triple: false
                        target: 10000
                        opening_score: 500
                        minimum_bank: 0
                        final_round: true
                        equal_turns: false
                        rounds: 0
                        exact_target: false
                        instant_win_faces: []
                        forced_hot_dice: false
                        piggyback: false
                        farkle_penalty: 0
                        farkle_streak: 3
                        penalty_stops_at_zero: false
                        playoff: false
                        roll_after_triple: false
                        rising_minimum: false
                        bumping: false
                        farkles_strike_bank: false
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
                        full_house_bonus: 0
                        run: 1500
                        low_run: 0
                        high_run: 0
                        no_score: 500
                        toxic_twos: false
                        must_keep_all: false
                        jokers: false
                        lone_jokers: false
                        add_to_triple: false
                        target: 10000
                        opening_score: 0
                        minimum_bank: 300
                        final_round: true
                        equal_turns: false
                        rounds: 0
                        exact_target: false
                        instant_win_faces: []
                        forced_hot_dice: false
                        piggyback: false
                        farkle_penalty: 500
                        farkle_streak: 3
                        penalty_stops_at_zero: false
                        playoff: false
                        roll_after_triple: false
                        rising_minimum: false
                        bumping: false
                        farkles_strike_bank: false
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
                        full_house_bonus: 0
                        run: 1500
                        low_run: 500
                        high_run: 750
                        no_score: 0
                        toxic_twos: false
                        must_keep_all: false
                        jokers: false
                        lone_jokers: false
                        add_to_triple: false
                        target: 4000
                        opening_score: 0
                        minimum_bank: 0
                        final_round: false
                        equal_turns: false
                        rounds: 0
                        exact_target: false
                        instant_win_faces: []
                        forced_hot_dice: false
                        piggyback: false
                        farkle_penalty: 0
                        farkle_streak: 3
                        penalty_stops_at_zero: false
                        playoff: false
                        roll_after_triple: false
                        rising_minimum: false
                        bumping: false
                        farkles_strike_bank: false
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
                        full_house_bonus: 0
                        run: 0
                        low_run: 0
                        high_run: 0
                        no_score: 0
                        toxic_twos: false
                        must_keep_all: false
                        jokers: false
                        lone_jokers: false
                        add_to_triple: false
                        target: 3000
                        opening_score: 300
                        minimum_bank: 0
                        final_round: true
                        equal_turns: false
                        rounds: 0
                        exact_target: false
                        instant_win_faces: []
                        forced_hot_dice: false
                        piggyback: false
                        farkle_penalty: 0
                        farkle_streak: 3
                        penalty_stops_at_zero: false
                        playoff: false
                        roll_after_triple: false
                        rising_minimum: false
                        bumping: false
                        farkles_strike_bank: false
                    - name: facebook
                      description: 'Facebook''s Farkle: the best score after 10 rounds, every bank needs
                        300, and three farkles in a row cost 500.'
                      rules:
                        dice_count: 6
                        single: [100, 0, 0, 0, 50, 0]
                        three_of_a_kind: [1000, 200, 300, 400, 500, 600]
                        four_of_a_kind: [2000, 400, 600, 800, 1000, 1200]
                        five_of_a_kind: [3000, 600, 900, 1200, 1500, 1800]
                        six_of_a_kind: [4000, 800, 1200, 1600, 2000, 2400]
                        three_pairs: 750
                        repeated_pairs: false
                        four_and_pair: 0
                        two_triplets: 0
                        full_house: 0
                        full_house_bonus: 0
                        run: 1500
                        low_run: 0
                        high_run: 0
                        no_score: 0
                        toxic_twos: false
                        must_keep_all: false
                        jokers: false
                        lone_jokers: false
                        add_to_triple: false
                        target: 10000
                        opening_score: 0
                        minimum_bank: 300
                        final_round: false
                        equal_turns: false
                        rounds: 10
                        exact_target: false
                        instant_win_faces: []
                        forced_hot_dice: false
                        piggyback: false
                        farkle_penalty: 500
                        farkle_streak: 3
                        penalty_stops_at_zero: false
                        playoff: false
                        roll_after_triple: false
                        rising_minimum: false
                        bumping: false
                        farkles_strike_bank: false
                    - name: dice_10000
                      description: 'Dice 10000: 1,000 to get on the board, hot dice must be rolled, and
                        the next player may take over a banked turn.'
                      rules:
                        dice_count: 6
                        single: [100, 0, 0, 0, 50, 0]
                        three_of_a_kind: [1000, 200, 300, 400, 500, 600]
                        four_of_a_kind: [2000, 400, 600, 800, 1000, 1200]
                        five_of_a_kind: [4000, 800, 1200, 1600, 2000, 2400]
                        six_of_a_kind: [8000, 1600, 2400, 3200, 4000, 4800]
                        three_pairs: 750
                        repeated_pairs: false
                        four_and_pair: 0
                        two_triplets: 0
                        full_house: 0
                        full_house_bonus: 0
                        run: 1500
                        low_run: 0
                        high_run: 0
                        no_score: 0
                        toxic_twos: false
                        must_keep_all: false
                        jokers: false
                        lone_jokers: false
                        add_to_triple: false
                        target: 10000
                        opening_score: 1000
                        minimum_bank: 300
                        final_round: true
                        equal_turns: false
                        rounds: 0
                        exact_target: false
                        instant_win_faces: []
                        forced_hot_dice: true
                        piggyback: true
                        farkle_penalty: 0
                        farkle_streak: 3
                        penalty_stops_at_zero: false
                        playoff: false
                        roll_after_triple: false
                        rising_minimum: false
                        bumping: false
                        farkles_strike_bank: false
                    - name: code_fellows
                      description: 'Ten Thousand, from Code Fellows'' Python course: the best score after
                        20 rounds.'
                      rules:
                        dice_count: 6
                        single: [100, 0, 0, 0, 50, 0]
                        three_of_a_kind: [1000, 200, 300, 400, 500, 600]
                        four_of_a_kind: [2000, 400, 600, 800, 1000, 1200]
                        five_of_a_kind: [3000, 600, 900, 1200, 1500, 1800]
                        six_of_a_kind: [4000, 800, 1200, 1600, 2000, 2400]
                        three_pairs: 1500
                        repeated_pairs: false
                        four_and_pair: 0
                        two_triplets: 0
                        full_house: 0
                        full_house_bonus: 0
                        run: 1500
                        low_run: 0
                        high_run: 0
                        no_score: 0
                        toxic_twos: false
                        must_keep_all: false
                        jokers: false
                        lone_jokers: false
                        add_to_triple: false
                        target: 10000
                        opening_score: 0
                        minimum_bank: 0
                        final_round: false
                        equal_turns: false
                        rounds: 20
                        exact_target: false
                        instant_win_faces: []
                        forced_hot_dice: false
                        piggyback: false
                        farkle_penalty: 0
                        farkle_streak: 3
                        penalty_stops_at_zero: false
                        playoff: false
                        roll_after_triple: false
                        rising_minimum: false
                        bumping: false
                        farkles_strike_bank: false
        '400':
          description: '- `bad_header`: The Host header is impossible.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                bad_header:
                  $ref: '#/components/examples/bad_header'
        '500':
          description: '- `internal_error`: A fault in the service.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
  /rules/sheet:
    post:
      operationId: getRuleSheet
      tags: [Scoring]
      summary: Describe a set of rules
      description: What a rules screen shows, every line of it true for that table.
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RulesRequest'
            examples:
              zilch:
                summary: Zilch
                value:
                  rules:
                    preset: zilch
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RuleSheet'
              examples:
                zilch:
                  summary: Zilch
                  value:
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
                      full_house_bonus: 0
                      run: 1500
                      low_run: 0
                      high_run: 0
                      no_score: 500
                      toxic_twos: false
                      must_keep_all: false
                      jokers: false
                      lone_jokers: false
                      add_to_triple: false
                      target: 10000
                      opening_score: 0
                      minimum_bank: 300
                      final_round: true
                      equal_turns: false
                      rounds: 0
                      exact_target: false
                      instant_win_faces: []
                      forced_hot_dice: false
                      piggyback: false
                      farkle_penalty: 500
                      farkle_streak: 3
                      penalty_stops_at_zero: false
                      playoff: false
                      roll_after_triple: false
                      rising_minimum: false
                      bumping: false
                      farkles_strike_bank: false
                    melds:
                    - kind: single
                      dice: [1]
                      points: 100
                      read_as: null
                      any_face: false
                    - kind: single
                      dice: [5]
                      points: 50
                      read_as: null
                      any_face: false
                    - kind: three_of_a_kind
                      dice: [1, 1, 1]
                      points: 1000
                      read_as: null
                      any_face: false
                    - kind: three_of_a_kind
                      dice: [2, 2, 2]
                      points: 200
                      read_as: null
                      any_face: false
                    - kind: three_of_a_kind
                      dice: [3, 3, 3]
                      points: 300
                      read_as: null
                      any_face: false
                    - kind: three_of_a_kind
                      dice: [4, 4, 4]
                      points: 400
                      read_as: null
                      any_face: false
                    - kind: three_of_a_kind
                      dice: [5, 5, 5]
                      points: 500
                      read_as: null
                      any_face: false
                    - kind: three_of_a_kind
                      dice: [6, 6, 6]
                      points: 600
                      read_as: null
                      any_face: false
                    - kind: four_of_a_kind
                      dice: [1, 1, 1, 1]
                      points: 2000
                      read_as: null
                      any_face: false
                    - kind: four_of_a_kind
                      dice: [2, 2, 2, 2]
                      points: 400
                      read_as: null
                      any_face: false
                    - kind: four_of_a_kind
                      dice: [3, 3, 3, 3]
                      points: 600
                      read_as: null
                      any_face: false
                    - kind: four_of_a_kind
                      dice: [4, 4, 4, 4]
                      points: 800
                      read_as: null
                      any_face: false
                    - kind: four_of_a_kind
                      dice: [5, 5, 5, 5]
                      points: 1000
                      read_as: null
                      any_face: false
                    - kind: four_of_a_kind
                      dice: [6, 6, 6, 6]
                      points: 1200
                      read_as: null
                      any_face: false
                    - kind: five_of_a_kind
                      dice: [1, 1, 1, 1, 1]
                      points: 4000
                      read_as: null
                      any_face: false
                    - kind: five_of_a_kind
                      dice: [2, 2, 2, 2, 2]
                      points: 800
                      read_as: null
                      any_face: false
                    - kind: five_of_a_kind
                      dice: [3, 3, 3, 3, 3]
                      points: 1200
                      read_as: null
                      any_face: false
                    - kind: five_of_a_kind
                      dice: [4, 4, 4, 4, 4]
                      points: 1600
                      read_as: null
                      any_face: false
                    - kind: five_of_a_kind
                      dice: [5, 5, 5, 5, 5]
                      points: 2000
                      read_as: null
                      any_face: false
                    - kind: five_of_a_kind
                      dice: [6, 6, 6, 6, 6]
                      points: 2400
                      read_as: null
                      any_face: false
                    - kind: six_of_a_kind
                      dice: [1, 1, 1, 1, 1, 1]
                      points: 8000
                      read_as: null
                      any_face: false
                    - kind: six_of_a_kind
                      dice: [2, 2, 2, 2, 2, 2]
                      points: 1600
                      read_as: null
                      any_face: false
                    - kind: six_of_a_kind
                      dice: [3, 3, 3, 3, 3, 3]
                      points: 2400
                      read_as: null
                      any_face: false
                    - kind: six_of_a_kind
                      dice: [4, 4, 4, 4, 4, 4]
                      points: 3200
                      read_as: null
                      any_face: false
                    - kind: six_of_a_kind
                      dice: [5, 5, 5, 5, 5, 5]
                      points: 4000
                      read_as: null
                      any_face: false
                    - kind: six_of_a_kind
                      dice: [6, 6, 6, 6, 6, 6]
                      points: 4800
                      read_as: null
                      any_face: false
                    - kind: three_pairs
                      dice: [1, 1, 2, 2, 3, 3]
                      points: 1500
                      read_as: null
                      any_face: false
                    - kind: run
                      dice: [1, 2, 3, 4, 5, 6]
                      points: 1500
                      read_as: null
                      any_face: false
                    - kind: no_score
                      dice: [2, 2, 3, 3, 4, 6]
                      points: 500
                      read_as: null
                      any_face: false
                    notes:
                    - rule: dice_count
                      text: A turn starts with 6 dice.
                    - rule: repeated_pairs
                      text: Four alike with a pair, and six alike, may be scored as three pairs.
                    - rule: target
                      text: The target is a score of 10,000.
                    - rule: minimum_bank
                      text: Every bank must be at least 300.
                    - rule: final_round
                      text: Once the target is banked, each other player has one more turn, and the highest
                        score wins.
                    - rule: farkle_penalty
                      text: 3 farkles in a row cost you 500.
                    without_effect: []
        '400':
          description: |-
            - `malformed_json`: The body is not JSON, or has a name twice in one object.
            - `bad_header`: The Host header is impossible.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                malformed_json:
                  $ref: '#/components/examples/malformed_json'
                bad_header:
                  $ref: '#/components/examples/bad_header'
        '408':
          description: '- `request_timeout`: The body was not complete in 10 seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                request_timeout:
                  $ref: '#/components/examples/request_timeout'
        '413':
          description: '- `body_too_large`: The body is over 1 MiB.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                body_too_large:
                  $ref: '#/components/examples/body_too_large'
        '415':
          description: '- `unsupported_media_type`: The body is labelled as something other than JSON.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unsupported_media_type:
                  $ref: '#/components/examples/unsupported_media_type'
        '422':
          description: '- `invalid_request`: A field is missing, unknown, illegal or in the URL.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                a_preset_in_the_wrong_place:
                  summary: A preset in the wrong place
                  value:
                    title: Unprocessable Content
                    status: 422
                    detail: '/preset: Unknown field "preset". It belongs inside `rules`: {"rules": {"preset":
                      ...}}.'
                    code: invalid_request
                    errors:
                    - pointer: /preset
                      detail: 'Unknown field "preset". It belongs inside `rules`: {"rules": {"preset":
                        ...}}.'
                  x-request:
                    preset: zilch
        '500':
          description: '- `internal_error`: A fault in the service.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '- `overloaded`: Too many long, large or waiting requests are under way. See `Retry-After`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                overloaded:
                  $ref: '#/components/examples/overloaded'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /dice:
    get:
      operationId: listNamedDice
      tags: [Scoring]
      summary: List the named dice
      description: 'Those of Kingdom Come: Deliverance II. Wherever a die is taken, `{"name": "Odd die"}`
        will do.'
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/NamedDiceReply'
              examples:
                the_named_dice,_cut_short:
                  summary: The named dice, cut short
                  value:
                    dice:
                    - name: Aranka's die
                      weights: [6, 1, 6, 1, 6, 1]
                      joker: 0
                    - name: Balatro's die
                      weights: [0, 1, 1, 1, 1, 1]
                      joker: 1
                    - name: Cautious cheater's die
                      weights: [5, 3, 2, 3, 5, 3]
                      joker: 0
                    - name: Ci die
                      weights: [3, 3, 3, 3, 3, 6]
                      joker: 0
                    - name: Devil's head die
                      weights: [0, 1, 1, 1, 1, 1]
                      joker: 1
                    - name: Die of misfortune
                      weights: [1, 5, 5, 5, 5, 1]
                      joker: 0
                    - name: Even die
                      weights: [2, 8, 2, 8, 2, 8]
                      joker: 0
                    - name: Favourable die
                      weights: [6, 0, 1, 1, 6, 4]
                      joker: 0
        '400':
          description: '- `bad_header`: The Host header is impossible.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                bad_header:
                  $ref: '#/components/examples/bad_header'
        '500':
          description: '- `internal_error`: A fault in the service.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
  /games:
    post:
      operationId: createGame
      tags: [Games]
      summary: Start a game
      description: Seat 0 is up. Keep the reply's `state`, and send it with the first action. A server
        with no signing key starts games only for its own machine.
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
              a_head_start:
                summary: A head start
                value:
                  players: [Ada, Bo]
                  scores: [0, 1000]
              loaded_dice:
                summary: Loaded dice
                value:
                  rules:
                    preset: kingdom_come
                    jokers: true
                  loadouts: [[{weights: [10, 1, 1, 1, 1, 1]}, {weights: [0, 1, 1, 1, 1, 1], joker: 1}],
                    []]
              a_daily_challenge:
                summary: A daily challenge
                value:
                  players: [Ada]
                  rules:
                    rounds: 10
                  seed: '2026-12-25'
                  same_throws: true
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
                    state: v2.eyJkaWNlX2NvdW50Ijo2LCJzaW5nbGUiOlsxMDAsMCwwLDAsNTAsMF0sInRocmVlX29mX2Ffa2luZCI6WzEwMDAsMjAwLDMwMCw0MDAsNTAwLDYwMF0sImZvdXJfb2ZfYV9raW5kIjpbMTAwMCwxMDAwLDEwMDAsMTAwMCwxMDAwLDEwMDBdLCJzaXhfb2ZfYV9raW5kIjpbMzAwMCwzMDAwLDMwMDAsMzAwMCwzMDAwLDMwMDBdLCJ0aHJlZV9wYWlycyI6MTUwMCwicmVwZWF0ZWRfcGFpcnMiOnRydWUsInJ1biI6MjUwMCwidGFyZ2V0IjoxMDAwMCwiZmFya2xlX3N0cmVhayI6M30.eyJpZCI6IjVkNDE0MDJhYmM0YjJhNzZiOTcxOWQ5MTEwMTdjNTkyIiwiZGljZV9zb3VyY2UiOiJzZXJ2ZXIiLCJwbGF5ZXJzIjpbeyJuYW1lIjoiQWRhIn0seyJuYW1lIjoiQm8ifV0sInNlY3JldCI6IjVkNDE0MDJhYmM0YjJhNzZiOTcxOWQ5MTEwMTdjNTkyIn0.LfoDCHJAQNQybICg1BPVhlh8I_Cdp8qsHs09AV22wZc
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
                        full_house_bonus: 0
                        run: 2500
                        low_run: 0
                        high_run: 0
                        no_score: 0
                        toxic_twos: false
                        must_keep_all: false
                        jokers: false
                        lone_jokers: false
                        add_to_triple: false
                        target: 10000
                        opening_score: 0
                        minimum_bank: 0
                        final_round: false
                        equal_turns: false
                        rounds: 0
                        exact_target: false
                        instant_win_faces: []
                        forced_hot_dice: false
                        piggyback: false
                        farkle_penalty: 0
                        farkle_streak: 3
                        penalty_stops_at_zero: false
                        playoff: false
                        roll_after_triple: false
                        rising_minimum: false
                        bumping: false
                        farkles_strike_bank: false
                      dice_source: server
                      seeded: false
                      same_throws: false
                      players:
                      - name: Ada
                        score: 0
                        on_board: false
                        farkles: 0
                        turns: 0
                        active: true
                        loadout: null
                        farkles_to_penalty: null
                        opening_score: null
                        banks: null
                      - name: Bo
                        score: 0
                        on_board: false
                        farkles: 0
                        turns: 0
                        active: true
                        loadout: null
                        farkles_to_penalty: null
                        opening_score: null
                        banks: null
                      current: 0
                      turn:
                        points: 0
                        kept: []
                        dice: []
                        hand: null
                        min_bank: 0
                        goal: 10000
                        offer: null
                        triple: null
                      round: null
                      closer: null
                      contenders: null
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
                    state: v2.eyJkaWNlX2NvdW50Ijo2LCJzaW5nbGUiOlsxMDAsMCwwLDAsNTAsMF0sInRocmVlX29mX2Ffa2luZCI6WzEwMDAsMjAwLDMwMCw0MDAsNTAwLDYwMF0sImZvdXJfb2ZfYV9raW5kIjpbMjAwMCw0MDAsNjAwLDgwMCwxMDAwLDEyMDBdLCJmaXZlX29mX2Ffa2luZCI6WzQwMDAsODAwLDEyMDAsMTYwMCwyMDAwLDI0MDBdLCJzaXhfb2ZfYV9raW5kIjpbODAwMCwxNjAwLDI0MDAsMzIwMCw0MDAwLDQ4MDBdLCJ0aHJlZV9wYWlycyI6MTUwMCwicmVwZWF0ZWRfcGFpcnMiOnRydWUsInJ1biI6MTUwMCwibm9fc2NvcmUiOjUwMCwidGFyZ2V0Ijo1MDAwLCJtaW5pbXVtX2JhbmsiOjMwMCwiZmluYWxfcm91bmQiOnRydWUsImZhcmtsZV9wZW5hbHR5Ijo1MDAsImZhcmtsZV9zdHJlYWsiOjN9.eyJpZCI6IjVkNDE0MDJhYmM0YjJhNzZiOTcxOWQ5MTEwMTdjNTkyIiwiZGljZV9zb3VyY2UiOiJtYW51YWwiLCJwbGF5ZXJzIjpbeyJuYW1lIjoiQWRhIn0seyJuYW1lIjoiQm8ifV19.qYmyzvg12-j_EAvdYfkS7dxQOiHV9H2J32SjZEs88Ow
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
                        full_house_bonus: 0
                        run: 1500
                        low_run: 0
                        high_run: 0
                        no_score: 500
                        toxic_twos: false
                        must_keep_all: false
                        jokers: false
                        lone_jokers: false
                        add_to_triple: false
                        target: 5000
                        opening_score: 0
                        minimum_bank: 300
                        final_round: true
                        equal_turns: false
                        rounds: 0
                        exact_target: false
                        instant_win_faces: []
                        forced_hot_dice: false
                        piggyback: false
                        farkle_penalty: 500
                        farkle_streak: 3
                        penalty_stops_at_zero: false
                        playoff: false
                        roll_after_triple: false
                        rising_minimum: false
                        bumping: false
                        farkles_strike_bank: false
                      dice_source: manual
                      seeded: false
                      same_throws: false
                      players:
                      - name: Ada
                        score: 0
                        on_board: false
                        farkles: 0
                        turns: 0
                        active: true
                        loadout: null
                        farkles_to_penalty: 3
                        opening_score: null
                        banks: null
                      - name: Bo
                        score: 0
                        on_board: false
                        farkles: 0
                        turns: 0
                        active: true
                        loadout: null
                        farkles_to_penalty: 3
                        opening_score: null
                        banks: null
                      current: 0
                      turn:
                        points: 0
                        kept: []
                        dice: []
                        hand: null
                        min_bank: 300
                        goal: 5000
                        offer: null
                        triple: null
                      round: null
                      closer: null
                      contenders: null
                      winner: null
                      standings: [0, 1]
                    choices: []
                    events:
                    - type: turn_started
                      player: 0
                    actions: []
                a_head_start:
                  summary: A head start
                  value:
                    state: v2.eyJkaWNlX2NvdW50Ijo2LCJzaW5nbGUiOlsxMDAsMCwwLDAsNTAsMF0sInRocmVlX29mX2Ffa2luZCI6WzEwMDAsMjAwLDMwMCw0MDAsNTAwLDYwMF0sImZvdXJfb2ZfYV9raW5kIjpbMTAwMCwxMDAwLDEwMDAsMTAwMCwxMDAwLDEwMDBdLCJzaXhfb2ZfYV9raW5kIjpbMzAwMCwzMDAwLDMwMDAsMzAwMCwzMDAwLDMwMDBdLCJ0aHJlZV9wYWlycyI6MTUwMCwicmVwZWF0ZWRfcGFpcnMiOnRydWUsInJ1biI6MjUwMCwidGFyZ2V0IjoxMDAwMCwiZmFya2xlX3N0cmVhayI6M30.eyJpZCI6IjVkNDE0MDJhYmM0YjJhNzZiOTcxOWQ5MTEwMTdjNTkyIiwiZGljZV9zb3VyY2UiOiJzZXJ2ZXIiLCJwbGF5ZXJzIjpbeyJuYW1lIjoiQWRhIn0seyJuYW1lIjoiQm8iLCJzY29yZSI6MTAwMCwib25fYm9hcmQiOnRydWV9XSwic2VjcmV0IjoiNWQ0MTQwMmFiYzRiMmE3NmI5NzE5ZDkxMTAxN2M1OTIifQ.2NbimwvmumZNjqEAqe0DdeiSbH8vNvhkTG89G0_RL-o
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
                        full_house_bonus: 0
                        run: 2500
                        low_run: 0
                        high_run: 0
                        no_score: 0
                        toxic_twos: false
                        must_keep_all: false
                        jokers: false
                        lone_jokers: false
                        add_to_triple: false
                        target: 10000
                        opening_score: 0
                        minimum_bank: 0
                        final_round: false
                        equal_turns: false
                        rounds: 0
                        exact_target: false
                        instant_win_faces: []
                        forced_hot_dice: false
                        piggyback: false
                        farkle_penalty: 0
                        farkle_streak: 3
                        penalty_stops_at_zero: false
                        playoff: false
                        roll_after_triple: false
                        rising_minimum: false
                        bumping: false
                        farkles_strike_bank: false
                      dice_source: server
                      seeded: false
                      same_throws: false
                      players:
                      - name: Ada
                        score: 0
                        on_board: false
                        farkles: 0
                        turns: 0
                        active: true
                        loadout: null
                        farkles_to_penalty: null
                        opening_score: null
                        banks: null
                      - name: Bo
                        score: 1000
                        on_board: true
                        farkles: 0
                        turns: 0
                        active: true
                        loadout: null
                        farkles_to_penalty: null
                        opening_score: null
                        banks: null
                      current: 0
                      turn:
                        points: 0
                        kept: []
                        dice: []
                        hand: null
                        min_bank: 0
                        goal: 10000
                        offer: null
                        triple: null
                      round: null
                      closer: null
                      contenders: null
                      winner: null
                      standings: [1, 0]
                    choices: []
                    events:
                    - type: turn_started
                      player: 0
                    actions: []
                loaded_dice:
                  summary: Loaded dice
                  value:
                    state: v2.eyJkaWNlX2NvdW50Ijo2LCJzaW5nbGUiOlsxMDAsMCwwLDAsNTAsMF0sInRocmVlX29mX2Ffa2luZCI6WzEwMDAsMjAwLDMwMCw0MDAsNTAwLDYwMF0sImZvdXJfb2ZfYV9raW5kIjpbMjAwMCw0MDAsNjAwLDgwMCwxMDAwLDEyMDBdLCJmaXZlX29mX2Ffa2luZCI6WzQwMDAsODAwLDEyMDAsMTYwMCwyMDAwLDI0MDBdLCJzaXhfb2ZfYV9raW5kIjpbODAwMCwxNjAwLDI0MDAsMzIwMCw0MDAwLDQ4MDBdLCJydW4iOjE1MDAsImxvd19ydW4iOjUwMCwiaGlnaF9ydW4iOjc1MCwiam9rZXJzIjp0cnVlLCJ0YXJnZXQiOjQwMDAsImZhcmtsZV9zdHJlYWsiOjN9.eyJpZCI6IjVkNDE0MDJhYmM0YjJhNzZiOTcxOWQ5MTEwMTdjNTkyIiwiZGljZV9zb3VyY2UiOiJzZXJ2ZXIiLCJwbGF5ZXJzIjpbeyJuYW1lIjoiUGxheWVyIDEiLCJsb2Fkb3V0IjpbeyJ3ZWlnaHRzIjpbMTAsMSwxLDEsMSwxXSwiam9rZXIiOjB9LHsid2VpZ2h0cyI6WzAsMSwxLDEsMSwxXSwiam9rZXIiOjF9LHsid2VpZ2h0cyI6WzEsMSwxLDEsMSwxXSwiam9rZXIiOjB9LHsid2VpZ2h0cyI6WzEsMSwxLDEsMSwxXSwiam9rZXIiOjB9LHsid2VpZ2h0cyI6WzEsMSwxLDEsMSwxXSwiam9rZXIiOjB9LHsid2VpZ2h0cyI6WzEsMSwxLDEsMSwxXSwiam9rZXIiOjB9XX0seyJuYW1lIjoiUGxheWVyIDIifV0sInNlY3JldCI6IjVkNDE0MDJhYmM0YjJhNzZiOTcxOWQ5MTEwMTdjNTkyIn0.KAj1RGHlPRpQLcKJf5KrxQPfB9T6gyHBBAIX-uHS9T4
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
                        three_pairs: 0
                        repeated_pairs: false
                        four_and_pair: 0
                        two_triplets: 0
                        full_house: 0
                        full_house_bonus: 0
                        run: 1500
                        low_run: 500
                        high_run: 750
                        no_score: 0
                        toxic_twos: false
                        must_keep_all: false
                        jokers: true
                        lone_jokers: false
                        add_to_triple: false
                        target: 4000
                        opening_score: 0
                        minimum_bank: 0
                        final_round: false
                        equal_turns: false
                        rounds: 0
                        exact_target: false
                        instant_win_faces: []
                        forced_hot_dice: false
                        piggyback: false
                        farkle_penalty: 0
                        farkle_streak: 3
                        penalty_stops_at_zero: false
                        playoff: false
                        roll_after_triple: false
                        rising_minimum: false
                        bumping: false
                        farkles_strike_bank: false
                      dice_source: server
                      seeded: false
                      same_throws: false
                      players:
                      - name: Player 1
                        score: 0
                        on_board: false
                        farkles: 0
                        turns: 0
                        active: true
                        loadout:
                        - weights: [10, 1, 1, 1, 1, 1]
                          joker: 0
                        - weights: [0, 1, 1, 1, 1, 1]
                          joker: 1
                        - weights: [1, 1, 1, 1, 1, 1]
                          joker: 0
                        - weights: [1, 1, 1, 1, 1, 1]
                          joker: 0
                        - weights: [1, 1, 1, 1, 1, 1]
                          joker: 0
                        - weights: [1, 1, 1, 1, 1, 1]
                          joker: 0
                        farkles_to_penalty: null
                        opening_score: null
                        banks: null
                      - name: Player 2
                        score: 0
                        on_board: false
                        farkles: 0
                        turns: 0
                        active: true
                        loadout: null
                        farkles_to_penalty: null
                        opening_score: null
                        banks: null
                      current: 0
                      turn:
                        points: 0
                        kept: []
                        dice: []
                        hand: []
                        min_bank: 0
                        goal: 4000
                        offer: null
                        triple: null
                      round: null
                      closer: null
                      contenders: null
                      winner: null
                      standings: [0, 1]
                    choices: []
                    events:
                    - type: turn_started
                      player: 0
                    actions: []
                a_daily_challenge:
                  summary: A daily challenge
                  value:
                    state: v2.eyJkaWNlX2NvdW50Ijo2LCJzaW5nbGUiOlsxMDAsMCwwLDAsNTAsMF0sInRocmVlX29mX2Ffa2luZCI6WzEwMDAsMjAwLDMwMCw0MDAsNTAwLDYwMF0sImZvdXJfb2ZfYV9raW5kIjpbMTAwMCwxMDAwLDEwMDAsMTAwMCwxMDAwLDEwMDBdLCJzaXhfb2ZfYV9raW5kIjpbMzAwMCwzMDAwLDMwMDAsMzAwMCwzMDAwLDMwMDBdLCJ0aHJlZV9wYWlycyI6MTUwMCwicmVwZWF0ZWRfcGFpcnMiOnRydWUsInJ1biI6MjUwMCwidGFyZ2V0IjoxMDAwMCwicm91bmRzIjoxMCwiZmFya2xlX3N0cmVhayI6M30.eyJpZCI6IjVkNDE0MDJhYmM0YjJhNzZiOTcxOWQ5MTEwMTdjNTkyIiwiZGljZV9zb3VyY2UiOiJzZXJ2ZXIiLCJwbGF5ZXJzIjpbeyJuYW1lIjoiQWRhIn1dLCJzYW1lX3Rocm93cyI6dHJ1ZSwic2VlZF9kaWdlc3QiOiJlZjVkZmE1YTA3Njg5MDNiZWVjZGRkZmM4OGJhMTA0ODIxOWFlNmFkOWMxMDJiNjgwOTgyYThiMTc2MTdjMmJhIn0.iaCgImqTVT_kDlvPv0PPOE5MTqL6wzv385EmmRGkibE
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
                        full_house_bonus: 0
                        run: 2500
                        low_run: 0
                        high_run: 0
                        no_score: 0
                        toxic_twos: false
                        must_keep_all: false
                        jokers: false
                        lone_jokers: false
                        add_to_triple: false
                        target: 10000
                        opening_score: 0
                        minimum_bank: 0
                        final_round: false
                        equal_turns: false
                        rounds: 10
                        exact_target: false
                        instant_win_faces: []
                        forced_hot_dice: false
                        piggyback: false
                        farkle_penalty: 0
                        farkle_streak: 3
                        penalty_stops_at_zero: false
                        playoff: false
                        roll_after_triple: false
                        rising_minimum: false
                        bumping: false
                        farkles_strike_bank: false
                      dice_source: server
                      seeded: true
                      same_throws: true
                      players:
                      - name: Ada
                        score: 0
                        on_board: false
                        farkles: 0
                        turns: 0
                        active: true
                        loadout: null
                        farkles_to_penalty: null
                        opening_score: null
                        banks: null
                      current: 0
                      turn:
                        points: 0
                        kept: []
                        dice: []
                        hand: null
                        min_bank: 0
                        goal: null
                        offer: null
                        triple: null
                      round: 1
                      closer: null
                      contenders: null
                      winner: null
                      standings: [0]
                    choices: []
                    events:
                    - type: turn_started
                      player: 0
                      round: 1
                    actions: []
        '400':
          description: |-
            - `malformed_json`: The body is not JSON, or has a name twice in one object.
            - `bad_header`: The Host header is impossible.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                malformed_json:
                  $ref: '#/components/examples/malformed_json'
                bad_header:
                  $ref: '#/components/examples/bad_header'
        '403':
          description: '- `no_signing_key`: With no key set, only the server''s own machine may start
            a game.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                no_signing_key:
                  $ref: '#/components/examples/no_signing_key'
        '408':
          description: '- `request_timeout`: The body was not complete in 10 seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                request_timeout:
                  $ref: '#/components/examples/request_timeout'
        '413':
          description: '- `body_too_large`: The body is over 1 MiB.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                body_too_large:
                  $ref: '#/components/examples/body_too_large'
        '415':
          description: '- `unsupported_media_type`: The body is labelled as something other than JSON.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unsupported_media_type:
                  $ref: '#/components/examples/unsupported_media_type'
        '422':
          description: '- `invalid_request`: A field is missing, unknown, illegal or in the URL.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_few_scores:
                  summary: Too few scores
                  value:
                    title: Unprocessable Content
                    status: 422
                    detail: '/scores: Send one for each of the 2 players, not 1.'
                    code: invalid_request
                    errors:
                    - pointer: /scores
                      detail: Send one for each of the 2 players, not 1.
                  x-request:
                    players: [Ada, Bo]
                    scores: [1000]
        '500':
          description: '- `internal_error`: A fault in the service.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '- `overloaded`: Too many long, large or waiting requests are under way. See `Retry-After`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                overloaded:
                  $ref: '#/components/examples/overloaded'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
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
                  state: v2.eyJkaWNlX2NvdW50Ijo2LCJzaW5nbGUiOlsxMDAsMCwwLDAsNTAsMF0sInRocmVlX29mX2Ffa2luZCI6WzEwMDAsMjAwLDMwMCw0MDAsNTAwLDYwMF0sImZvdXJfb2ZfYV9raW5kIjpbMTAwMCwxMDAwLDEwMDAsMTAwMCwxMDAwLDEwMDBdLCJzaXhfb2ZfYV9raW5kIjpbMzAwMCwzMDAwLDMwMDAsMzAwMCwzMDAwLDMwMDBdLCJ0aHJlZV9wYWlycyI6MTUwMCwicmVwZWF0ZWRfcGFpcnMiOnRydWUsInJ1biI6MjUwMCwidGFyZ2V0IjoxMDAwMCwiZmFya2xlX3N0cmVhayI6M30.eyJpZCI6IjVkNDE0MDJhYmM0YjJhNzZiOTcxOWQ5MTEwMTdjNTkyIiwiZGljZV9zb3VyY2UiOiJzZXJ2ZXIiLCJwbGF5ZXJzIjpbeyJuYW1lIjoiQWRhIn0seyJuYW1lIjoiQm8ifV0sInNlZWRfZGlnZXN0IjoiMjczNzEzNTMwOGRjMDk3NGU1M2IzMDQ4MThhMjY0OGE1MDQ0NTlkYTc4YmZhZjY0ODhjMmQ5ZjFmYzgxNzEzOCJ9.4LZ3_i5vKmqboH89GubpFChUykHz6Bt2-C16-HDUTpo
                  action:
                    type: roll
              keep_a_die_and_roll_on:
                summary: Keep a die and roll on
                value:
                  state: v2.eyJkaWNlX2NvdW50Ijo2LCJzaW5nbGUiOlsxMDAsMCwwLDAsNTAsMF0sInRocmVlX29mX2Ffa2luZCI6WzEwMDAsMjAwLDMwMCw0MDAsNTAwLDYwMF0sImZvdXJfb2ZfYV9raW5kIjpbMTAwMCwxMDAwLDEwMDAsMTAwMCwxMDAwLDEwMDBdLCJzaXhfb2ZfYV9raW5kIjpbMzAwMCwzMDAwLDMwMDAsMzAwMCwzMDAwLDMwMDBdLCJ0aHJlZV9wYWlycyI6MTUwMCwicmVwZWF0ZWRfcGFpcnMiOnRydWUsInJ1biI6MjUwMCwidGFyZ2V0IjoxMDAwMCwiZmFya2xlX3N0cmVhayI6M30.eyJpZCI6IjVkNDE0MDJhYmM0YjJhNzZiOTcxOWQ5MTEwMTdjNTkyIiwiZGljZV9zb3VyY2UiOiJzZXJ2ZXIiLCJwbGF5ZXJzIjpbeyJuYW1lIjoiQWRhIn0seyJuYW1lIjoiQm8ifV0sInN0ZXAiOjEsInR1cm4iOnsiZGljZSI6WzYsMyw0LDUsMyw1XX0sInNlZWRfZGlnZXN0IjoiMjczNzEzNTMwOGRjMDk3NGU1M2IzMDQ4MThhMjY0OGE1MDQ0NTlkYTc4YmZhZjY0ODhjMmQ5ZjFmYzgxNzEzOCJ9.l_qR5GsM5qr3GSWaTU_utqeHTVqSJc7vEuZDqIO9M2g
                  action:
                    type: roll
                    positions: [3]
                    step: 1
              bank_the_best_choice:
                summary: Bank the best choice
                value:
                  state: v2.eyJkaWNlX2NvdW50Ijo2LCJzaW5nbGUiOlsxMDAsMCwwLDAsNTAsMF0sInRocmVlX29mX2Ffa2luZCI6WzEwMDAsMjAwLDMwMCw0MDAsNTAwLDYwMF0sImZvdXJfb2ZfYV9raW5kIjpbMTAwMCwxMDAwLDEwMDAsMTAwMCwxMDAwLDEwMDBdLCJzaXhfb2ZfYV9raW5kIjpbMzAwMCwzMDAwLDMwMDAsMzAwMCwzMDAwLDMwMDBdLCJ0aHJlZV9wYWlycyI6MTUwMCwicmVwZWF0ZWRfcGFpcnMiOnRydWUsInJ1biI6MjUwMCwidGFyZ2V0IjoxMDAwMCwiZmFya2xlX3N0cmVhayI6M30.eyJpZCI6IjVkNDE0MDJhYmM0YjJhNzZiOTcxOWQ5MTEwMTdjNTkyIiwiZGljZV9zb3VyY2UiOiJzZXJ2ZXIiLCJwbGF5ZXJzIjpbeyJuYW1lIjoiQWRhIn0seyJuYW1lIjoiQm8ifV0sInN0ZXAiOjEsInR1cm4iOnsiZGljZSI6WzYsMyw0LDUsMyw1XX0sInNlZWRfZGlnZXN0IjoiMjczNzEzNTMwOGRjMDk3NGU1M2IzMDQ4MThhMjY0OGE1MDQ0NTlkYTc4YmZhZjY0ODhjMmQ5ZjFmYzgxNzEzOCJ9.l_qR5GsM5qr3GSWaTU_utqeHTVqSJc7vEuZDqIO9M2g
                  action:
                    type: bank
              let_the_computer_play:
                summary: Let the computer play
                value:
                  state: v2.eyJkaWNlX2NvdW50Ijo2LCJzaW5nbGUiOlsxMDAsMCwwLDAsNTAsMF0sInRocmVlX29mX2Ffa2luZCI6WzEwMDAsMjAwLDMwMCw0MDAsNTAwLDYwMF0sImZvdXJfb2ZfYV9raW5kIjpbMTAwMCwxMDAwLDEwMDAsMTAwMCwxMDAwLDEwMDBdLCJzaXhfb2ZfYV9raW5kIjpbMzAwMCwzMDAwLDMwMDAsMzAwMCwzMDAwLDMwMDBdLCJ0aHJlZV9wYWlycyI6MTUwMCwicmVwZWF0ZWRfcGFpcnMiOnRydWUsInJ1biI6MjUwMCwidGFyZ2V0IjoxMDAwMCwiZmFya2xlX3N0cmVhayI6M30.eyJpZCI6IjVkNDE0MDJhYmM0YjJhNzZiOTcxOWQ5MTEwMTdjNTkyIiwiZGljZV9zb3VyY2UiOiJzZXJ2ZXIiLCJwbGF5ZXJzIjpbeyJuYW1lIjoiQWRhIn0seyJuYW1lIjoiQm8ifV0sInNlZWRfZGlnZXN0IjoiMjczNzEzNTMwOGRjMDk3NGU1M2IzMDQ4MThhMjY0OGE1MDQ0NTlkYTc4YmZhZjY0ODhjMmQ5ZjFmYzgxNzEzOCJ9.4LZ3_i5vKmqboH89GubpFChUykHz6Bt2-C16-HDUTpo
                  action:
                    type: auto
                    level: easy
              enter_a_real_throw:
                summary: Enter a real throw
                value:
                  state: v2.eyJkaWNlX2NvdW50Ijo2LCJzaW5nbGUiOlsxMDAsMCwwLDAsNTAsMF0sInRocmVlX29mX2Ffa2luZCI6WzEwMDAsMjAwLDMwMCw0MDAsNTAwLDYwMF0sImZvdXJfb2ZfYV9raW5kIjpbMTAwMCwxMDAwLDEwMDAsMTAwMCwxMDAwLDEwMDBdLCJzaXhfb2ZfYV9raW5kIjpbMzAwMCwzMDAwLDMwMDAsMzAwMCwzMDAwLDMwMDBdLCJ0aHJlZV9wYWlycyI6MTUwMCwicmVwZWF0ZWRfcGFpcnMiOnRydWUsInJ1biI6MjUwMCwidGFyZ2V0IjoxMDAwMCwiZmFya2xlX3N0cmVhayI6M30.eyJpZCI6IjVkNDE0MDJhYmM0YjJhNzZiOTcxOWQ5MTEwMTdjNTkyIiwiZGljZV9zb3VyY2UiOiJtYW51YWwiLCJwbGF5ZXJzIjpbeyJuYW1lIjoiQWRhIn0seyJuYW1lIjoiQm8ifV19.h7QHec3CwnubuOyhfW3B5-FqOyeyAmZj2mEtWinH4pQ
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
                    state: v2.eyJkaWNlX2NvdW50Ijo2LCJzaW5nbGUiOlsxMDAsMCwwLDAsNTAsMF0sInRocmVlX29mX2Ffa2luZCI6WzEwMDAsMjAwLDMwMCw0MDAsNTAwLDYwMF0sImZvdXJfb2ZfYV9raW5kIjpbMTAwMCwxMDAwLDEwMDAsMTAwMCwxMDAwLDEwMDBdLCJzaXhfb2ZfYV9raW5kIjpbMzAwMCwzMDAwLDMwMDAsMzAwMCwzMDAwLDMwMDBdLCJ0aHJlZV9wYWlycyI6MTUwMCwicmVwZWF0ZWRfcGFpcnMiOnRydWUsInJ1biI6MjUwMCwidGFyZ2V0IjoxMDAwMCwiZmFya2xlX3N0cmVhayI6M30.eyJpZCI6IjVkNDE0MDJhYmM0YjJhNzZiOTcxOWQ5MTEwMTdjNTkyIiwiZGljZV9zb3VyY2UiOiJzZXJ2ZXIiLCJwbGF5ZXJzIjpbeyJuYW1lIjoiQWRhIn0seyJuYW1lIjoiQm8ifV0sInN0ZXAiOjEsInR1cm4iOnsiZGljZSI6WzYsMyw0LDUsMyw1XX0sInNlZWRfZGlnZXN0IjoiMjczNzEzNTMwOGRjMDk3NGU1M2IzMDQ4MThhMjY0OGE1MDQ0NTlkYTc4YmZhZjY0ODhjMmQ5ZjFmYzgxNzEzOCJ9.l_qR5GsM5qr3GSWaTU_utqeHTVqSJc7vEuZDqIO9M2g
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
                        full_house_bonus: 0
                        run: 2500
                        low_run: 0
                        high_run: 0
                        no_score: 0
                        toxic_twos: false
                        must_keep_all: false
                        jokers: false
                        lone_jokers: false
                        add_to_triple: false
                        target: 10000
                        opening_score: 0
                        minimum_bank: 0
                        final_round: false
                        equal_turns: false
                        rounds: 0
                        exact_target: false
                        instant_win_faces: []
                        forced_hot_dice: false
                        piggyback: false
                        farkle_penalty: 0
                        farkle_streak: 3
                        penalty_stops_at_zero: false
                        playoff: false
                        roll_after_triple: false
                        rising_minimum: false
                        bumping: false
                        farkles_strike_bank: false
                      dice_source: server
                      seeded: true
                      same_throws: false
                      players:
                      - name: Ada
                        score: 0
                        on_board: false
                        farkles: 0
                        turns: 0
                        active: true
                        loadout: null
                        farkles_to_penalty: null
                        opening_score: null
                        banks: null
                      - name: Bo
                        score: 0
                        on_board: false
                        farkles: 0
                        turns: 0
                        active: true
                        loadout: null
                        farkles_to_penalty: null
                        opening_score: null
                        banks: null
                      current: 0
                      turn:
                        points: 0
                        kept: []
                        dice: [6, 3, 4, 5, 3, 5]
                        hand: null
                        min_bank: 0
                        goal: 10000
                        offer: null
                        triple: null
                      round: null
                      closer: null
                      contenders: null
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
                        read_as: null
                      - kind: single
                        dice: [5]
                        points: 50
                        read_as: null
                      triple: null
                      turn_points: 100
                      can_bank: true
                      wins: false
                      bank_refusal: null
                      loses: false
                      ways: null
                    - keep: [5]
                      positions: [3]
                      points: 50
                      dice_left: 5
                      hot_dice: false
                      melds:
                      - kind: single
                        dice: [5]
                        points: 50
                        read_as: null
                      triple: null
                      turn_points: 50
                      can_bank: true
                      wins: false
                      bank_refusal: null
                      loses: false
                      ways: null
                    events:
                    - type: rolled
                      player: 0
                      dice: [6, 3, 4, 5, 3, 5]
                    actions:
                    - type: roll
                keep_a_die_and_roll_on:
                  summary: Keep a die and roll on
                  value:
                    state: v2.eyJkaWNlX2NvdW50Ijo2LCJzaW5nbGUiOlsxMDAsMCwwLDAsNTAsMF0sInRocmVlX29mX2Ffa2luZCI6WzEwMDAsMjAwLDMwMCw0MDAsNTAwLDYwMF0sImZvdXJfb2ZfYV9raW5kIjpbMTAwMCwxMDAwLDEwMDAsMTAwMCwxMDAwLDEwMDBdLCJzaXhfb2ZfYV9raW5kIjpbMzAwMCwzMDAwLDMwMDAsMzAwMCwzMDAwLDMwMDBdLCJ0aHJlZV9wYWlycyI6MTUwMCwicmVwZWF0ZWRfcGFpcnMiOnRydWUsInJ1biI6MjUwMCwidGFyZ2V0IjoxMDAwMCwiZmFya2xlX3N0cmVhayI6M30.eyJpZCI6IjVkNDE0MDJhYmM0YjJhNzZiOTcxOWQ5MTEwMTdjNTkyIiwiZGljZV9zb3VyY2UiOiJzZXJ2ZXIiLCJwbGF5ZXJzIjpbeyJuYW1lIjoiQWRhIn0seyJuYW1lIjoiQm8ifV0sInN0ZXAiOjIsInR1cm4iOnsicG9pbnRzIjo1MCwia2VwdCI6WzVdLCJkaWNlIjpbNCw0LDIsMiw1XX0sInNlZWRfZGlnZXN0IjoiMjczNzEzNTMwOGRjMDk3NGU1M2IzMDQ4MThhMjY0OGE1MDQ0NTlkYTc4YmZhZjY0ODhjMmQ5ZjFmYzgxNzEzOCJ9.TS3w-UJgAsibRobQDjHZdMlnXjHwmceXEGVFEdasrK4
                    game:
                      id: 5d41402abc4b2a76b9719d911017c592
                      step: 2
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
                        full_house_bonus: 0
                        run: 2500
                        low_run: 0
                        high_run: 0
                        no_score: 0
                        toxic_twos: false
                        must_keep_all: false
                        jokers: false
                        lone_jokers: false
                        add_to_triple: false
                        target: 10000
                        opening_score: 0
                        minimum_bank: 0
                        final_round: false
                        equal_turns: false
                        rounds: 0
                        exact_target: false
                        instant_win_faces: []
                        forced_hot_dice: false
                        piggyback: false
                        farkle_penalty: 0
                        farkle_streak: 3
                        penalty_stops_at_zero: false
                        playoff: false
                        roll_after_triple: false
                        rising_minimum: false
                        bumping: false
                        farkles_strike_bank: false
                      dice_source: server
                      seeded: true
                      same_throws: false
                      players:
                      - name: Ada
                        score: 0
                        on_board: false
                        farkles: 0
                        turns: 0
                        active: true
                        loadout: null
                        farkles_to_penalty: null
                        opening_score: null
                        banks: null
                      - name: Bo
                        score: 0
                        on_board: false
                        farkles: 0
                        turns: 0
                        active: true
                        loadout: null
                        farkles_to_penalty: null
                        opening_score: null
                        banks: null
                      current: 0
                      turn:
                        points: 50
                        kept: [5]
                        dice: [4, 4, 2, 2, 5]
                        hand: null
                        min_bank: 0
                        goal: 10000
                        offer: null
                        triple: null
                      round: null
                      closer: null
                      contenders: null
                      winner: null
                      standings: [0, 1]
                    choices:
                    - keep: [5]
                      positions: [4]
                      points: 50
                      dice_left: 4
                      hot_dice: false
                      melds:
                      - kind: single
                        dice: [5]
                        points: 50
                        read_as: null
                      triple: null
                      turn_points: 100
                      can_bank: true
                      wins: false
                      bank_refusal: null
                      loses: false
                      ways: null
                    events:
                    - type: kept
                      player: 0
                      keep: [5]
                      positions: [3]
                      melds:
                      - kind: single
                        dice: [5]
                        points: 50
                        read_as: null
                      points: 50
                      turn_points: 50
                    - type: rolled
                      player: 0
                      dice: [4, 4, 2, 2, 5]
                    actions:
                    - type: roll
                      positions: [3]
                      step: 1
                bank_the_best_choice:
                  summary: Bank the best choice
                  value:
                    state: v2.eyJkaWNlX2NvdW50Ijo2LCJzaW5nbGUiOlsxMDAsMCwwLDAsNTAsMF0sInRocmVlX29mX2Ffa2luZCI6WzEwMDAsMjAwLDMwMCw0MDAsNTAwLDYwMF0sImZvdXJfb2ZfYV9raW5kIjpbMTAwMCwxMDAwLDEwMDAsMTAwMCwxMDAwLDEwMDBdLCJzaXhfb2ZfYV9raW5kIjpbMzAwMCwzMDAwLDMwMDAsMzAwMCwzMDAwLDMwMDBdLCJ0aHJlZV9wYWlycyI6MTUwMCwicmVwZWF0ZWRfcGFpcnMiOnRydWUsInJ1biI6MjUwMCwidGFyZ2V0IjoxMDAwMCwiZmFya2xlX3N0cmVhayI6M30.eyJpZCI6IjVkNDE0MDJhYmM0YjJhNzZiOTcxOWQ5MTEwMTdjNTkyIiwiZGljZV9zb3VyY2UiOiJzZXJ2ZXIiLCJwbGF5ZXJzIjpbeyJuYW1lIjoiQWRhIiwic2NvcmUiOjEwMCwib25fYm9hcmQiOnRydWUsInR1cm5zIjoxLCJzaW5jZSI6Mn0seyJuYW1lIjoiQm8ifV0sInN0ZXAiOjIsImN1cnJlbnQiOjEsInNlZWRfZGlnZXN0IjoiMjczNzEzNTMwOGRjMDk3NGU1M2IzMDQ4MThhMjY0OGE1MDQ0NTlkYTc4YmZhZjY0ODhjMmQ5ZjFmYzgxNzEzOCJ9.QW_d45FgNq6dqjchUgmfaPp4hdYYlS4LBdNNK2v8MEU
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
                        full_house_bonus: 0
                        run: 2500
                        low_run: 0
                        high_run: 0
                        no_score: 0
                        toxic_twos: false
                        must_keep_all: false
                        jokers: false
                        lone_jokers: false
                        add_to_triple: false
                        target: 10000
                        opening_score: 0
                        minimum_bank: 0
                        final_round: false
                        equal_turns: false
                        rounds: 0
                        exact_target: false
                        instant_win_faces: []
                        forced_hot_dice: false
                        piggyback: false
                        farkle_penalty: 0
                        farkle_streak: 3
                        penalty_stops_at_zero: false
                        playoff: false
                        roll_after_triple: false
                        rising_minimum: false
                        bumping: false
                        farkles_strike_bank: false
                      dice_source: server
                      seeded: true
                      same_throws: false
                      players:
                      - name: Ada
                        score: 100
                        on_board: true
                        farkles: 0
                        turns: 1
                        active: true
                        loadout: null
                        farkles_to_penalty: null
                        opening_score: null
                        banks: null
                      - name: Bo
                        score: 0
                        on_board: false
                        farkles: 0
                        turns: 0
                        active: true
                        loadout: null
                        farkles_to_penalty: null
                        opening_score: null
                        banks: null
                      current: 1
                      turn:
                        points: 0
                        kept: []
                        dice: []
                        hand: null
                        min_bank: 0
                        goal: 10000
                        offer: null
                        triple: null
                      round: null
                      closer: null
                      contenders: null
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
                        read_as: null
                      - kind: single
                        dice: [5]
                        points: 50
                        read_as: null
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
                    state: v2.eyJkaWNlX2NvdW50Ijo2LCJzaW5nbGUiOlsxMDAsMCwwLDAsNTAsMF0sInRocmVlX29mX2Ffa2luZCI6WzEwMDAsMjAwLDMwMCw0MDAsNTAwLDYwMF0sImZvdXJfb2ZfYV9raW5kIjpbMTAwMCwxMDAwLDEwMDAsMTAwMCwxMDAwLDEwMDBdLCJzaXhfb2ZfYV9raW5kIjpbMzAwMCwzMDAwLDMwMDAsMzAwMCwzMDAwLDMwMDBdLCJ0aHJlZV9wYWlycyI6MTUwMCwicmVwZWF0ZWRfcGFpcnMiOnRydWUsInJ1biI6MjUwMCwidGFyZ2V0IjoxMDAwMCwiZmFya2xlX3N0cmVhayI6M30.eyJpZCI6IjVkNDE0MDJhYmM0YjJhNzZiOTcxOWQ5MTEwMTdjNTkyIiwiZGljZV9zb3VyY2UiOiJzZXJ2ZXIiLCJwbGF5ZXJzIjpbeyJuYW1lIjoiQWRhIiwiZmFya2xlcyI6MSwidHVybnMiOjF9LHsibmFtZSI6IkJvIn1dLCJzdGVwIjoyLCJjdXJyZW50IjoxLCJzZWVkX2RpZ2VzdCI6IjI3MzcxMzUzMDhkYzA5NzRlNTNiMzA0ODE4YTI2NDhhNTA0NDU5ZGE3OGJmYWY2NDg4YzJkOWYxZmM4MTcxMzgifQ.U6RKJl5Ziir5VPiwlDO8Q4iVLv3eM2cCUHjO9zarEGw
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
                        full_house_bonus: 0
                        run: 2500
                        low_run: 0
                        high_run: 0
                        no_score: 0
                        toxic_twos: false
                        must_keep_all: false
                        jokers: false
                        lone_jokers: false
                        add_to_triple: false
                        target: 10000
                        opening_score: 0
                        minimum_bank: 0
                        final_round: false
                        equal_turns: false
                        rounds: 0
                        exact_target: false
                        instant_win_faces: []
                        forced_hot_dice: false
                        piggyback: false
                        farkle_penalty: 0
                        farkle_streak: 3
                        penalty_stops_at_zero: false
                        playoff: false
                        roll_after_triple: false
                        rising_minimum: false
                        bumping: false
                        farkles_strike_bank: false
                      dice_source: server
                      seeded: true
                      same_throws: false
                      players:
                      - name: Ada
                        score: 0
                        on_board: false
                        farkles: 1
                        turns: 1
                        active: true
                        loadout: null
                        farkles_to_penalty: null
                        opening_score: null
                        banks: null
                      - name: Bo
                        score: 0
                        on_board: false
                        farkles: 0
                        turns: 0
                        active: true
                        loadout: null
                        farkles_to_penalty: null
                        opening_score: null
                        banks: null
                      current: 1
                      turn:
                        points: 0
                        kept: []
                        dice: []
                        hand: null
                        min_bank: 0
                        goal: 10000
                        offer: null
                        triple: null
                      round: null
                      closer: null
                      contenders: null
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
                        read_as: null
                      - kind: single
                        dice: [5]
                        points: 50
                        read_as: null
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
                    state: v2.eyJkaWNlX2NvdW50Ijo2LCJzaW5nbGUiOlsxMDAsMCwwLDAsNTAsMF0sInRocmVlX29mX2Ffa2luZCI6WzEwMDAsMjAwLDMwMCw0MDAsNTAwLDYwMF0sImZvdXJfb2ZfYV9raW5kIjpbMTAwMCwxMDAwLDEwMDAsMTAwMCwxMDAwLDEwMDBdLCJzaXhfb2ZfYV9raW5kIjpbMzAwMCwzMDAwLDMwMDAsMzAwMCwzMDAwLDMwMDBdLCJ0aHJlZV9wYWlycyI6MTUwMCwicmVwZWF0ZWRfcGFpcnMiOnRydWUsInJ1biI6MjUwMCwidGFyZ2V0IjoxMDAwMCwiZmFya2xlX3N0cmVhayI6M30.eyJpZCI6IjVkNDE0MDJhYmM0YjJhNzZiOTcxOWQ5MTEwMTdjNTkyIiwiZGljZV9zb3VyY2UiOiJtYW51YWwiLCJwbGF5ZXJzIjpbeyJuYW1lIjoiQWRhIn0seyJuYW1lIjoiQm8ifV0sInN0ZXAiOjEsInR1cm4iOnsiZGljZSI6WzUsMSwyLDEsMywxXX19.6vBK8eB7UlKb-rSoRbqwhbZHKT1O8hH_MfKpjg1_Bxw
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
                        full_house_bonus: 0
                        run: 2500
                        low_run: 0
                        high_run: 0
                        no_score: 0
                        toxic_twos: false
                        must_keep_all: false
                        jokers: false
                        lone_jokers: false
                        add_to_triple: false
                        target: 10000
                        opening_score: 0
                        minimum_bank: 0
                        final_round: false
                        equal_turns: false
                        rounds: 0
                        exact_target: false
                        instant_win_faces: []
                        forced_hot_dice: false
                        piggyback: false
                        farkle_penalty: 0
                        farkle_streak: 3
                        penalty_stops_at_zero: false
                        playoff: false
                        roll_after_triple: false
                        rising_minimum: false
                        bumping: false
                        farkles_strike_bank: false
                      dice_source: manual
                      seeded: false
                      same_throws: false
                      players:
                      - name: Ada
                        score: 0
                        on_board: false
                        farkles: 0
                        turns: 0
                        active: true
                        loadout: null
                        farkles_to_penalty: null
                        opening_score: null
                        banks: null
                      - name: Bo
                        score: 0
                        on_board: false
                        farkles: 0
                        turns: 0
                        active: true
                        loadout: null
                        farkles_to_penalty: null
                        opening_score: null
                        banks: null
                      current: 0
                      turn:
                        points: 0
                        kept: []
                        dice: [5, 1, 2, 1, 3, 1]
                        hand: null
                        min_bank: 0
                        goal: 10000
                        offer: null
                        triple: null
                      round: null
                      closer: null
                      contenders: null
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
                        read_as: null
                      - kind: single
                        dice: [5]
                        points: 50
                        read_as: null
                      triple: null
                      turn_points: 1050
                      can_bank: true
                      wins: false
                      bank_refusal: null
                      loses: false
                      ways: null
                    - keep: [1, 1, 1]
                      positions: [1, 3, 5]
                      points: 1000
                      dice_left: 3
                      hot_dice: false
                      melds:
                      - kind: three_of_a_kind
                        dice: [1, 1, 1]
                        points: 1000
                        read_as: null
                      triple: null
                      turn_points: 1000
                      can_bank: true
                      wins: false
                      bank_refusal: null
                      loses: false
                      ways: null
                    - keep: [1, 1, 5]
                      positions: [0, 1, 3]
                      points: 250
                      dice_left: 3
                      hot_dice: false
                      melds:
                      - kind: single
                        dice: [1]
                        points: 100
                        read_as: null
                      - kind: single
                        dice: [1]
                        points: 100
                        read_as: null
                      - kind: single
                        dice: [5]
                        points: 50
                        read_as: null
                      triple: null
                      turn_points: 250
                      can_bank: true
                      wins: false
                      bank_refusal: null
                      loses: false
                      ways: null
                    - keep: [1, 1]
                      positions: [1, 3]
                      points: 200
                      dice_left: 4
                      hot_dice: false
                      melds:
                      - kind: single
                        dice: [1]
                        points: 100
                        read_as: null
                      - kind: single
                        dice: [1]
                        points: 100
                        read_as: null
                      triple: null
                      turn_points: 200
                      can_bank: true
                      wins: false
                      bank_refusal: null
                      loses: false
                      ways: null
                    - keep: [1, 5]
                      positions: [0, 1]
                      points: 150
                      dice_left: 4
                      hot_dice: false
                      melds:
                      - kind: single
                        dice: [1]
                        points: 100
                        read_as: null
                      - kind: single
                        dice: [5]
                        points: 50
                        read_as: null
                      triple: null
                      turn_points: 150
                      can_bank: true
                      wins: false
                      bank_refusal: null
                      loses: false
                      ways: null
                    - keep: [1]
                      positions: [1]
                      points: 100
                      dice_left: 5
                      hot_dice: false
                      melds:
                      - kind: single
                        dice: [1]
                        points: 100
                        read_as: null
                      triple: null
                      turn_points: 100
                      can_bank: true
                      wins: false
                      bank_refusal: null
                      loses: false
                      ways: null
                    - keep: [5]
                      positions: [0]
                      points: 50
                      dice_left: 5
                      hot_dice: false
                      melds:
                      - kind: single
                        dice: [5]
                        points: 50
                        read_as: null
                      triple: null
                      turn_points: 50
                      can_bank: true
                      wins: false
                      bank_refusal: null
                      loses: false
                      ways: null
                    events:
                    - type: rolled
                      player: 0
                      dice: [5, 1, 2, 1, 3, 1]
                    actions:
                    - type: roll
                      dice: [5, 1, 2, 1, 3, 1]
        '400':
          description: |-
            - `malformed_json`: The body is not JSON, or has a name twice in one object.
            - `bad_header`: The Host header is impossible.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                malformed_json:
                  $ref: '#/components/examples/malformed_json'
                bad_header:
                  $ref: '#/components/examples/bad_header'
        '408':
          description: '- `request_timeout`: The body was not complete in 10 seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                request_timeout:
                  $ref: '#/components/examples/request_timeout'
        '409':
          description: |-
            - `stale_step`: `step` is not the game's.
            - `game_over`: The game is finished.
            - `not_your_turn`: `player` is not up.
            - `wrong_dice_source`: The action, or its `dice`, is for the other source.
            - `too_late`: `join`, `set_score` or `come_back`, too near the end.
            - `bad_seat`: That seat cannot do this now, or the table is full.
            - `no_offer`: A roll with `piggyback`, and no offer to take.
            - `nothing_to_keep`: A bank or a `keep` with no dice on the table.
            - `keep_required`: A roll with dice on the table and no `keep`.
            - `illegal_keep`: Dice that were not thrown, or are not a legal choice.
            - `over_target`: A keep that would pass an exact target.
            - `ambiguous_keep`: A roll whose `keep` fits unlike dice. Send one of `ways`.
            - `wrong_dice`: Manual `dice` are missing, too few or too many, or not on the dice.
            - `must_roll`: A bank on forced hot dice, or of a triple that must be rolled on.
            - `below_minimum`: A bank under the opening score or the minimum, or one that does not beat the last.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                sent_twice:
                  summary: Sent twice
                  value:
                    title: Conflict
                    status: 409
                    detail: This action is for step 0, and the game is at step 1. Look at the game again
                      before you move.
                    code: stale_step
                    errors:
                    - pointer: /action
                      detail: This action is for step 0, and the game is at step 1. Look at the game again
                        before you move.
                  x-request:
                    state: v2.eyJkaWNlX2NvdW50Ijo2LCJzaW5nbGUiOlsxMDAsMCwwLDAsNTAsMF0sInRocmVlX29mX2Ffa2luZCI6WzEwMDAsMjAwLDMwMCw0MDAsNTAwLDYwMF0sImZvdXJfb2ZfYV9raW5kIjpbMTAwMCwxMDAwLDEwMDAsMTAwMCwxMDAwLDEwMDBdLCJzaXhfb2ZfYV9raW5kIjpbMzAwMCwzMDAwLDMwMDAsMzAwMCwzMDAwLDMwMDBdLCJ0aHJlZV9wYWlycyI6MTUwMCwicmVwZWF0ZWRfcGFpcnMiOnRydWUsInJ1biI6MjUwMCwidGFyZ2V0IjoxMDAwMCwiZmFya2xlX3N0cmVhayI6M30.eyJpZCI6IjVkNDE0MDJhYmM0YjJhNzZiOTcxOWQ5MTEwMTdjNTkyIiwiZGljZV9zb3VyY2UiOiJzZXJ2ZXIiLCJwbGF5ZXJzIjpbeyJuYW1lIjoiQWRhIn0seyJuYW1lIjoiQm8ifV0sInN0ZXAiOjEsInR1cm4iOnsiZGljZSI6WzYsMyw0LDUsMyw1XX0sInNlZWRfZGlnZXN0IjoiMjczNzEzNTMwOGRjMDk3NGU1M2IzMDQ4MThhMjY0OGE1MDQ0NTlkYTc4YmZhZjY0ODhjMmQ5ZjFmYzgxNzEzOCJ9.l_qR5GsM5qr3GSWaTU_utqeHTVqSJc7vEuZDqIO9M2g
                    action:
                      type: roll
                      step: 0
                after_the_end:
                  summary: After the end
                  value:
                    title: Conflict
                    status: 409
                    detail: The game is over. Start a new one.
                    code: game_over
                    errors:
                    - pointer: /action
                      detail: The game is over. Start a new one.
                  x-request:
                    state: v2.eyJkaWNlX2NvdW50Ijo2LCJzaW5nbGUiOlsxMDAsMCwwLDAsNTAsMF0sInRocmVlX29mX2Ffa2luZCI6WzEwMDAsMjAwLDMwMCw0MDAsNTAwLDYwMF0sImZvdXJfb2ZfYV9raW5kIjpbMTAwMCwxMDAwLDEwMDAsMTAwMCwxMDAwLDEwMDBdLCJzaXhfb2ZfYV9raW5kIjpbMzAwMCwzMDAwLDMwMDAsMzAwMCwzMDAwLDMwMDBdLCJ0aHJlZV9wYWlycyI6MTUwMCwicmVwZWF0ZWRfcGFpcnMiOnRydWUsInJ1biI6MjUwMCwidGFyZ2V0IjoxMDAwMCwiZmFya2xlX3N0cmVhayI6M30.eyJpZCI6IjVkNDE0MDJhYmM0YjJhNzZiOTcxOWQ5MTEwMTdjNTkyIiwiZGljZV9zb3VyY2UiOiJtYW51YWwiLCJwbGF5ZXJzIjpbeyJuYW1lIjoiQWRhIiwic2NvcmUiOjEwMDAwLCJvbl9ib2FyZCI6dHJ1ZSwidHVybnMiOjEsInNpbmNlIjoxfSx7Im5hbWUiOiJCbyJ9XSwic3RlcCI6MSwid2lubmVyIjowLCJmaW5pc2hlZCI6dHJ1ZX0.123VQ-0sSzx1S_u4E3DyqD9D6N8FUk1LoSTy-LoLeUA
                    action:
                      type: pass
                out_of_turn:
                  summary: Out of turn
                  value:
                    title: Conflict
                    status: 409
                    detail: Seat 0 is up, not seat 1.
                    code: not_your_turn
                    errors:
                    - pointer: /action
                      detail: Seat 0 is up, not seat 1.
                  x-request:
                    state: v2.eyJkaWNlX2NvdW50Ijo2LCJzaW5nbGUiOlsxMDAsMCwwLDAsNTAsMF0sInRocmVlX29mX2Ffa2luZCI6WzEwMDAsMjAwLDMwMCw0MDAsNTAwLDYwMF0sImZvdXJfb2ZfYV9raW5kIjpbMTAwMCwxMDAwLDEwMDAsMTAwMCwxMDAwLDEwMDBdLCJzaXhfb2ZfYV9raW5kIjpbMzAwMCwzMDAwLDMwMDAsMzAwMCwzMDAwLDMwMDBdLCJ0aHJlZV9wYWlycyI6MTUwMCwicmVwZWF0ZWRfcGFpcnMiOnRydWUsInJ1biI6MjUwMCwidGFyZ2V0IjoxMDAwMCwiZmFya2xlX3N0cmVhayI6M30.eyJpZCI6IjVkNDE0MDJhYmM0YjJhNzZiOTcxOWQ5MTEwMTdjNTkyIiwiZGljZV9zb3VyY2UiOiJzZXJ2ZXIiLCJwbGF5ZXJzIjpbeyJuYW1lIjoiQWRhIn0seyJuYW1lIjoiQm8ifV0sInNlZWRfZGlnZXN0IjoiMjczNzEzNTMwOGRjMDk3NGU1M2IzMDQ4MThhMjY0OGE1MDQ0NTlkYTc4YmZhZjY0ODhjMmQ5ZjFmYzgxNzEzOCJ9.4LZ3_i5vKmqboH89GubpFChUykHz6Bt2-C16-HDUTpo
                    action:
                      type: roll
                      player: 1
                real_dice_in_a_game_of_server_dice:
                  summary: Real dice in a game of server dice
                  value:
                    title: Conflict
                    status: 409
                    detail: 'Sending `dice` is only for a game created with "dice_source": "manual".'
                    code: wrong_dice_source
                    errors:
                    - pointer: /action
                      detail: 'Sending `dice` is only for a game created with "dice_source": "manual".'
                  x-request:
                    state: v2.eyJkaWNlX2NvdW50Ijo2LCJzaW5nbGUiOlsxMDAsMCwwLDAsNTAsMF0sInRocmVlX29mX2Ffa2luZCI6WzEwMDAsMjAwLDMwMCw0MDAsNTAwLDYwMF0sImZvdXJfb2ZfYV9raW5kIjpbMTAwMCwxMDAwLDEwMDAsMTAwMCwxMDAwLDEwMDBdLCJzaXhfb2ZfYV9raW5kIjpbMzAwMCwzMDAwLDMwMDAsMzAwMCwzMDAwLDMwMDBdLCJ0aHJlZV9wYWlycyI6MTUwMCwicmVwZWF0ZWRfcGFpcnMiOnRydWUsInJ1biI6MjUwMCwidGFyZ2V0IjoxMDAwMCwiZmFya2xlX3N0cmVhayI6M30.eyJpZCI6IjVkNDE0MDJhYmM0YjJhNzZiOTcxOWQ5MTEwMTdjNTkyIiwiZGljZV9zb3VyY2UiOiJzZXJ2ZXIiLCJwbGF5ZXJzIjpbeyJuYW1lIjoiQWRhIn0seyJuYW1lIjoiQm8ifV0sInNlZWRfZGlnZXN0IjoiMjczNzEzNTMwOGRjMDk3NGU1M2IzMDQ4MThhMjY0OGE1MDQ0NTlkYTc4YmZhZjY0ODhjMmQ5ZjFmYzgxNzEzOCJ9.4LZ3_i5vKmqboH89GubpFChUykHz6Bt2-C16-HDUTpo
                    action:
                      type: roll
                      dice: [5, 1, 2, 1, 3, 1]
                joining_a_final_round:
                  summary: Joining a final round
                  value:
                    title: Conflict
                    status: 409
                    detail: Nobody can join once the final round has begun.
                    code: too_late
                    errors:
                    - pointer: /action
                      detail: Nobody can join once the final round has begun.
                  x-request:
                    state: v2.eyJkaWNlX2NvdW50Ijo2LCJzaW5nbGUiOlsxMDAsMCwwLDAsNTAsMF0sInRocmVlX29mX2Ffa2luZCI6WzEwMDAsMjAwLDMwMCw0MDAsNTAwLDYwMF0sImZvdXJfb2ZfYV9raW5kIjpbMTAwMCwxMDAwLDEwMDAsMTAwMCwxMDAwLDEwMDBdLCJzaXhfb2ZfYV9raW5kIjpbMzAwMCwzMDAwLDMwMDAsMzAwMCwzMDAwLDMwMDBdLCJ0aHJlZV9wYWlycyI6MTUwMCwicmVwZWF0ZWRfcGFpcnMiOnRydWUsInJ1biI6MjUwMCwidGFyZ2V0IjoxMDAwMCwiZmluYWxfcm91bmQiOnRydWUsImZhcmtsZV9zdHJlYWsiOjN9.eyJpZCI6IjVkNDE0MDJhYmM0YjJhNzZiOTcxOWQ5MTEwMTdjNTkyIiwiZGljZV9zb3VyY2UiOiJtYW51YWwiLCJwbGF5ZXJzIjpbeyJuYW1lIjoiQWRhIiwic2NvcmUiOjEwMDAwLCJvbl9ib2FyZCI6dHJ1ZSwidHVybnMiOjEsInNpbmNlIjoxfSx7Im5hbWUiOiJCbyJ9XSwic3RlcCI6MSwiY3VycmVudCI6MSwiY2xvc2VyIjowfQ.BRcaVxeWb7eDmsoHOzTz51GX_sXbZW-lCheowwu4AmU
                    action:
                      type: join
                      name: Cy
                an_empty_seat:
                  summary: An empty seat
                  value:
                    title: Conflict
                    status: 409
                    detail: Nobody is playing in seat 2. The active seats are [0, 1].
                    code: bad_seat
                    errors:
                    - pointer: /action
                      detail: Nobody is playing in seat 2. The active seats are [0, 1].
                  x-request:
                    state: v2.eyJkaWNlX2NvdW50Ijo2LCJzaW5nbGUiOlsxMDAsMCwwLDAsNTAsMF0sInRocmVlX29mX2Ffa2luZCI6WzEwMDAsMjAwLDMwMCw0MDAsNTAwLDYwMF0sImZvdXJfb2ZfYV9raW5kIjpbMTAwMCwxMDAwLDEwMDAsMTAwMCwxMDAwLDEwMDBdLCJzaXhfb2ZfYV9raW5kIjpbMzAwMCwzMDAwLDMwMDAsMzAwMCwzMDAwLDMwMDBdLCJ0aHJlZV9wYWlycyI6MTUwMCwicmVwZWF0ZWRfcGFpcnMiOnRydWUsInJ1biI6MjUwMCwidGFyZ2V0IjoxMDAwMCwiZmFya2xlX3N0cmVhayI6M30.eyJpZCI6IjVkNDE0MDJhYmM0YjJhNzZiOTcxOWQ5MTEwMTdjNTkyIiwiZGljZV9zb3VyY2UiOiJzZXJ2ZXIiLCJwbGF5ZXJzIjpbeyJuYW1lIjoiQWRhIn0seyJuYW1lIjoiQm8ifV0sInNlZWRfZGlnZXN0IjoiMjczNzEzNTMwOGRjMDk3NGU1M2IzMDQ4MThhMjY0OGE1MDQ0NTlkYTc4YmZhZjY0ODhjMmQ5ZjFmYzgxNzEzOCJ9.4LZ3_i5vKmqboH89GubpFChUykHz6Bt2-C16-HDUTpo
                    action:
                      type: leave
                      seat: 2
                nothing_to_take_over:
                  summary: Nothing to take over
                  value:
                    title: Conflict
                    status: 409
                    detail: 'There is no turn to take over: `turn.offer` is null. Leave `piggyback` out.'
                    code: no_offer
                    errors:
                    - pointer: /action
                      detail: 'There is no turn to take over: `turn.offer` is null. Leave `piggyback`
                        out.'
                  x-request:
                    state: v2.eyJkaWNlX2NvdW50Ijo2LCJzaW5nbGUiOlsxMDAsMCwwLDAsNTAsMF0sInRocmVlX29mX2Ffa2luZCI6WzEwMDAsMjAwLDMwMCw0MDAsNTAwLDYwMF0sImZvdXJfb2ZfYV9raW5kIjpbMTAwMCwxMDAwLDEwMDAsMTAwMCwxMDAwLDEwMDBdLCJzaXhfb2ZfYV9raW5kIjpbMzAwMCwzMDAwLDMwMDAsMzAwMCwzMDAwLDMwMDBdLCJ0aHJlZV9wYWlycyI6MTUwMCwicmVwZWF0ZWRfcGFpcnMiOnRydWUsInJ1biI6MjUwMCwidGFyZ2V0IjoxMDAwMCwiZmFya2xlX3N0cmVhayI6M30.eyJpZCI6IjVkNDE0MDJhYmM0YjJhNzZiOTcxOWQ5MTEwMTdjNTkyIiwiZGljZV9zb3VyY2UiOiJzZXJ2ZXIiLCJwbGF5ZXJzIjpbeyJuYW1lIjoiQWRhIn0seyJuYW1lIjoiQm8ifV0sInNlZWRfZGlnZXN0IjoiMjczNzEzNTMwOGRjMDk3NGU1M2IzMDQ4MThhMjY0OGE1MDQ0NTlkYTc4YmZhZjY0ODhjMmQ5ZjFmYzgxNzEzOCJ9.4LZ3_i5vKmqboH89GubpFChUykHz6Bt2-C16-HDUTpo
                    action:
                      type: roll
                      piggyback: true
                banking_before_a_roll:
                  summary: Banking before a roll
                  value:
                    title: Conflict
                    status: 409
                    detail: No dice are on the table. Start the turn with a roll that keeps nothing.
                    code: nothing_to_keep
                    errors:
                    - pointer: /action
                      detail: No dice are on the table. Start the turn with a roll that keeps nothing.
                  x-request:
                    state: v2.eyJkaWNlX2NvdW50Ijo2LCJzaW5nbGUiOlsxMDAsMCwwLDAsNTAsMF0sInRocmVlX29mX2Ffa2luZCI6WzEwMDAsMjAwLDMwMCw0MDAsNTAwLDYwMF0sImZvdXJfb2ZfYV9raW5kIjpbMTAwMCwxMDAwLDEwMDAsMTAwMCwxMDAwLDEwMDBdLCJzaXhfb2ZfYV9raW5kIjpbMzAwMCwzMDAwLDMwMDAsMzAwMCwzMDAwLDMwMDBdLCJ0aHJlZV9wYWlycyI6MTUwMCwicmVwZWF0ZWRfcGFpcnMiOnRydWUsInJ1biI6MjUwMCwidGFyZ2V0IjoxMDAwMCwiZmFya2xlX3N0cmVhayI6M30.eyJpZCI6IjVkNDE0MDJhYmM0YjJhNzZiOTcxOWQ5MTEwMTdjNTkyIiwiZGljZV9zb3VyY2UiOiJzZXJ2ZXIiLCJwbGF5ZXJzIjpbeyJuYW1lIjoiQWRhIn0seyJuYW1lIjoiQm8ifV0sInNlZWRfZGlnZXN0IjoiMjczNzEzNTMwOGRjMDk3NGU1M2IzMDQ4MThhMjY0OGE1MDQ0NTlkYTc4YmZhZjY0ODhjMmQ5ZjFmYzgxNzEzOCJ9.4LZ3_i5vKmqboH89GubpFChUykHz6Bt2-C16-HDUTpo
                    action:
                      type: bank
                rolling_without_keeping:
                  summary: Rolling without keeping
                  value:
                    title: Conflict
                    status: 409
                    detail: 'Keep some dice before rolling again, such as "keep": [5, 5].'
                    code: keep_required
                    errors:
                    - pointer: /action
                      detail: 'Keep some dice before rolling again, such as "keep": [5, 5].'
                  x-request:
                    state: v2.eyJkaWNlX2NvdW50Ijo2LCJzaW5nbGUiOlsxMDAsMCwwLDAsNTAsMF0sInRocmVlX29mX2Ffa2luZCI6WzEwMDAsMjAwLDMwMCw0MDAsNTAwLDYwMF0sImZvdXJfb2ZfYV9raW5kIjpbMTAwMCwxMDAwLDEwMDAsMTAwMCwxMDAwLDEwMDBdLCJzaXhfb2ZfYV9raW5kIjpbMzAwMCwzMDAwLDMwMDAsMzAwMCwzMDAwLDMwMDBdLCJ0aHJlZV9wYWlycyI6MTUwMCwicmVwZWF0ZWRfcGFpcnMiOnRydWUsInJ1biI6MjUwMCwidGFyZ2V0IjoxMDAwMCwiZmFya2xlX3N0cmVhayI6M30.eyJpZCI6IjVkNDE0MDJhYmM0YjJhNzZiOTcxOWQ5MTEwMTdjNTkyIiwiZGljZV9zb3VyY2UiOiJzZXJ2ZXIiLCJwbGF5ZXJzIjpbeyJuYW1lIjoiQWRhIn0seyJuYW1lIjoiQm8ifV0sInN0ZXAiOjEsInR1cm4iOnsiZGljZSI6WzYsMyw0LDUsMyw1XX0sInNlZWRfZGlnZXN0IjoiMjczNzEzNTMwOGRjMDk3NGU1M2IzMDQ4MThhMjY0OGE1MDQ0NTlkYTc4YmZhZjY0ODhjMmQ5ZjFmYzgxNzEzOCJ9.l_qR5GsM5qr3GSWaTU_utqeHTVqSJc7vEuZDqIO9M2g
                    action:
                      type: roll
                a_die_that_does_not_score:
                  summary: A die that does not score
                  value:
                    title: Conflict
                    status: 409
                    detail: Every kept die must score, and [3] does not. Keeping [5, 5] scores the most.
                    code: illegal_keep
                    errors:
                    - pointer: /action
                      detail: Every kept die must score, and [3] does not. Keeping [5, 5] scores the most.
                  x-request:
                    state: v2.eyJkaWNlX2NvdW50Ijo2LCJzaW5nbGUiOlsxMDAsMCwwLDAsNTAsMF0sInRocmVlX29mX2Ffa2luZCI6WzEwMDAsMjAwLDMwMCw0MDAsNTAwLDYwMF0sImZvdXJfb2ZfYV9raW5kIjpbMTAwMCwxMDAwLDEwMDAsMTAwMCwxMDAwLDEwMDBdLCJzaXhfb2ZfYV9raW5kIjpbMzAwMCwzMDAwLDMwMDAsMzAwMCwzMDAwLDMwMDBdLCJ0aHJlZV9wYWlycyI6MTUwMCwicmVwZWF0ZWRfcGFpcnMiOnRydWUsInJ1biI6MjUwMCwidGFyZ2V0IjoxMDAwMCwiZmFya2xlX3N0cmVhayI6M30.eyJpZCI6IjVkNDE0MDJhYmM0YjJhNzZiOTcxOWQ5MTEwMTdjNTkyIiwiZGljZV9zb3VyY2UiOiJzZXJ2ZXIiLCJwbGF5ZXJzIjpbeyJuYW1lIjoiQWRhIn0seyJuYW1lIjoiQm8ifV0sInN0ZXAiOjEsInR1cm4iOnsiZGljZSI6WzYsMyw0LDUsMyw1XX0sInNlZWRfZGlnZXN0IjoiMjczNzEzNTMwOGRjMDk3NGU1M2IzMDQ4MThhMjY0OGE1MDQ0NTlkYTc4YmZhZjY0ODhjMmQ5ZjFmYzgxNzEzOCJ9.l_qR5GsM5qr3GSWaTU_utqeHTVqSJc7vEuZDqIO9M2g
                    action:
                      type: bank
                      keep: [3]
                past_an_exact_target:
                  summary: Past an exact target
                  value:
                    title: Conflict
                    status: 409
                    detail: That makes a turn of 1000, and 500 lands on the target. Keep less.
                    code: over_target
                    errors:
                    - pointer: /action
                      detail: That makes a turn of 1000, and 500 lands on the target. Keep less.
                  x-request:
                    state: v2.eyJkaWNlX2NvdW50Ijo2LCJzaW5nbGUiOlsxMDAsMCwwLDAsNTAsMF0sInRocmVlX29mX2Ffa2luZCI6WzEwMDAsMjAwLDMwMCw0MDAsNTAwLDYwMF0sImZvdXJfb2ZfYV9raW5kIjpbMTAwMCwxMDAwLDEwMDAsMTAwMCwxMDAwLDEwMDBdLCJzaXhfb2ZfYV9raW5kIjpbMzAwMCwzMDAwLDMwMDAsMzAwMCwzMDAwLDMwMDBdLCJ0aHJlZV9wYWlycyI6MTUwMCwicmVwZWF0ZWRfcGFpcnMiOnRydWUsInJ1biI6MjUwMCwidGFyZ2V0Ijo1MDAsIm1pbmltdW1fYmFuayI6MzAwLCJleGFjdF90YXJnZXQiOnRydWUsImZhcmtsZV9zdHJlYWsiOjN9.eyJpZCI6IjVkNDE0MDJhYmM0YjJhNzZiOTcxOWQ5MTEwMTdjNTkyIiwiZGljZV9zb3VyY2UiOiJtYW51YWwiLCJwbGF5ZXJzIjpbeyJuYW1lIjoiQWRhIn0seyJuYW1lIjoiQm8ifV0sInN0ZXAiOjEsInR1cm4iOnsiZGljZSI6WzUsMSwyLDEsMywxXX19.7mVDruVzKrTU_8BhCqyVkQUCp-aC3llxwODqghBKrxM
                    action:
                      type: bank
                      keep: [1, 1, 1]
                two_unlike_dice_show_that_face:
                  summary: Two unlike dice show that face
                  value:
                    title: Conflict
                    status: 409
                    detail: 'Unlike dice show [1]. Say which to keep, as `positions`: [0] or [2].'
                    code: ambiguous_keep
                    errors:
                    - pointer: /action
                      detail: 'Unlike dice show [1]. Say which to keep, as `positions`: [0] or [2].'
                    ways: [[0], [2]]
                  x-request:
                    state: v2.eyJkaWNlX2NvdW50Ijo2LCJzaW5nbGUiOlsxMDAsMCwwLDAsNTAsMF0sInRocmVlX29mX2Ffa2luZCI6WzEwMDAsMjAwLDMwMCw0MDAsNTAwLDYwMF0sImZvdXJfb2ZfYV9raW5kIjpbMTAwMCwxMDAwLDEwMDAsMTAwMCwxMDAwLDEwMDBdLCJzaXhfb2ZfYV9raW5kIjpbMzAwMCwzMDAwLDMwMDAsMzAwMCwzMDAwLDMwMDBdLCJ0aHJlZV9wYWlycyI6MTUwMCwicmVwZWF0ZWRfcGFpcnMiOnRydWUsInJ1biI6MjUwMCwidGFyZ2V0IjoxMDAwMCwiZmFya2xlX3N0cmVhayI6M30.eyJpZCI6IjVkNDE0MDJhYmM0YjJhNzZiOTcxOWQ5MTEwMTdjNTkyIiwiZGljZV9zb3VyY2UiOiJtYW51YWwiLCJwbGF5ZXJzIjpbeyJuYW1lIjoiQWRhIiwibG9hZG91dCI6W3sid2VpZ2h0cyI6WzEwLDEsMSwxLDEsMV0sImpva2VyIjowfSx7IndlaWdodHMiOlsxLDEsMSwxLDEsMV0sImpva2VyIjowfSx7IndlaWdodHMiOlsxLDEsMSwxLDEsMV0sImpva2VyIjowfSx7IndlaWdodHMiOlsxLDEsMSwxLDEsMV0sImpva2VyIjowfSx7IndlaWdodHMiOlsxLDEsMSwxLDEsMV0sImpva2VyIjowfSx7IndlaWdodHMiOlsxLDEsMSwxLDEsMV0sImpva2VyIjowfV19LHsibmFtZSI6IkJvIn1dLCJzdGVwIjoxLCJ0dXJuIjp7ImRpY2UiOlsxLDIsMSwzLDMsNl0sImhhbmQiOlswLDEsMiwzLDQsNV19fQ.BuQGth5PO4Pg1JUxB0ZgjQWnme40xbZITnI_eSoqNcU
                    action:
                      type: roll
                      keep: [1]
                no_dice_sent:
                  summary: No dice sent
                  value:
                    title: Conflict
                    status: 409
                    detail: 'This roll throws 6 of the dice: send that many faces in `dice`.'
                    code: wrong_dice
                    errors:
                    - pointer: /action
                      detail: 'This roll throws 6 of the dice: send that many faces in `dice`.'
                  x-request:
                    state: v2.eyJkaWNlX2NvdW50Ijo2LCJzaW5nbGUiOlsxMDAsMCwwLDAsNTAsMF0sInRocmVlX29mX2Ffa2luZCI6WzEwMDAsMjAwLDMwMCw0MDAsNTAwLDYwMF0sImZvdXJfb2ZfYV9raW5kIjpbMTAwMCwxMDAwLDEwMDAsMTAwMCwxMDAwLDEwMDBdLCJzaXhfb2ZfYV9raW5kIjpbMzAwMCwzMDAwLDMwMDAsMzAwMCwzMDAwLDMwMDBdLCJ0aHJlZV9wYWlycyI6MTUwMCwicmVwZWF0ZWRfcGFpcnMiOnRydWUsInJ1biI6MjUwMCwidGFyZ2V0IjoxMDAwMCwiZmFya2xlX3N0cmVhayI6M30.eyJpZCI6IjVkNDE0MDJhYmM0YjJhNzZiOTcxOWQ5MTEwMTdjNTkyIiwiZGljZV9zb3VyY2UiOiJtYW51YWwiLCJwbGF5ZXJzIjpbeyJuYW1lIjoiQWRhIn0seyJuYW1lIjoiQm8ifV19.h7QHec3CwnubuOyhfW3B5-FqOyeyAmZj2mEtWinH4pQ
                    action:
                      type: roll
                banking_forced_hot_dice:
                  summary: Banking forced hot dice
                  value:
                    title: Conflict
                    status: 409
                    detail: These rules forbid banking on hot dice. Roll again, or keep fewer dice.
                    code: must_roll
                    errors:
                    - pointer: /action
                      detail: These rules forbid banking on hot dice. Roll again, or keep fewer dice.
                  x-request:
                    state: v2.eyJkaWNlX2NvdW50Ijo2LCJzaW5nbGUiOlsxMDAsMCwwLDAsNTAsMF0sInRocmVlX29mX2Ffa2luZCI6WzEwMDAsMjAwLDMwMCw0MDAsNTAwLDYwMF0sImZvdXJfb2ZfYV9raW5kIjpbMTAwMCwxMDAwLDEwMDAsMTAwMCwxMDAwLDEwMDBdLCJzaXhfb2ZfYV9raW5kIjpbMzAwMCwzMDAwLDMwMDAsMzAwMCwzMDAwLDMwMDBdLCJ0aHJlZV9wYWlycyI6MTUwMCwicmVwZWF0ZWRfcGFpcnMiOnRydWUsInJ1biI6MjUwMCwidGFyZ2V0IjoxMDAwMCwiZm9yY2VkX2hvdF9kaWNlIjp0cnVlLCJmYXJrbGVfc3RyZWFrIjozfQ.eyJpZCI6IjVkNDE0MDJhYmM0YjJhNzZiOTcxOWQ5MTEwMTdjNTkyIiwiZGljZV9zb3VyY2UiOiJtYW51YWwiLCJwbGF5ZXJzIjpbeyJuYW1lIjoiQWRhIn0seyJuYW1lIjoiQm8ifV0sInN0ZXAiOjEsInR1cm4iOnsiZGljZSI6WzEsMiwzLDQsNSw2XX19.6BMFv-aCmuyO9njENmNu6VFzz-yXpyxUl_uKsLKRrwc
                    action:
                      type: bank
                      keep: [1, 2, 3, 4, 5, 6]
                under_the_minimum:
                  summary: Under the minimum
                  value:
                    title: Conflict
                    status: 409
                    detail: This bank needs a turn of 300, and it has 50.
                    code: below_minimum
                    errors:
                    - pointer: /action
                      detail: This bank needs a turn of 300, and it has 50.
                  x-request:
                    state: v2.eyJkaWNlX2NvdW50Ijo2LCJzaW5nbGUiOlsxMDAsMCwwLDAsNTAsMF0sInRocmVlX29mX2Ffa2luZCI6WzEwMDAsMjAwLDMwMCw0MDAsNTAwLDYwMF0sImZvdXJfb2ZfYV9raW5kIjpbMTAwMCwxMDAwLDEwMDAsMTAwMCwxMDAwLDEwMDBdLCJzaXhfb2ZfYV9raW5kIjpbMzAwMCwzMDAwLDMwMDAsMzAwMCwzMDAwLDMwMDBdLCJ0aHJlZV9wYWlycyI6MTUwMCwicmVwZWF0ZWRfcGFpcnMiOnRydWUsInJ1biI6MjUwMCwidGFyZ2V0Ijo1MDAsIm1pbmltdW1fYmFuayI6MzAwLCJleGFjdF90YXJnZXQiOnRydWUsImZhcmtsZV9zdHJlYWsiOjN9.eyJpZCI6IjVkNDE0MDJhYmM0YjJhNzZiOTcxOWQ5MTEwMTdjNTkyIiwiZGljZV9zb3VyY2UiOiJtYW51YWwiLCJwbGF5ZXJzIjpbeyJuYW1lIjoiQWRhIn0seyJuYW1lIjoiQm8ifV0sInN0ZXAiOjEsInR1cm4iOnsiZGljZSI6WzUsMSwyLDEsMywxXX19.7mVDruVzKrTU_8BhCqyVkQUCp-aC3llxwODqghBKrxM
                    action:
                      type: bank
                      keep: [5]
        '413':
          description: '- `body_too_large`: The body is over 1 MiB.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                body_too_large:
                  $ref: '#/components/examples/body_too_large'
        '415':
          description: '- `unsupported_media_type`: The body is labelled as something other than JSON.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unsupported_media_type:
                  $ref: '#/components/examples/unsupported_media_type'
        '422':
          description: |-
            - `invalid_request`: A field is missing, unknown, illegal or in the URL.
            - `invalid_state`: Not a state, damaged, or signed with a key that is not here.
            - `unsupported_version`: The state has a format that this release does not read.
            - `too_many_throws`: The request would roll over 5,000 times, or is as much work.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                no_action:
                  summary: No action
                  value:
                    title: Unprocessable Content
                    status: 422
                    detail: '/action: This field is required. What to do, such as {"type": "roll"}.'
                    code: invalid_request
                    errors:
                    - pointer: /action
                      detail: 'This field is required. What to do, such as {"type": "roll"}.'
                  x-request:
                    state: v2.eyJkaWNlX2NvdW50Ijo2LCJzaW5nbGUiOlsxMDAsMCwwLDAsNTAsMF0sInRocmVlX29mX2Ffa2luZCI6WzEwMDAsMjAwLDMwMCw0MDAsNTAwLDYwMF0sImZvdXJfb2ZfYV9raW5kIjpbMTAwMCwxMDAwLDEwMDAsMTAwMCwxMDAwLDEwMDBdLCJzaXhfb2ZfYV9raW5kIjpbMzAwMCwzMDAwLDMwMDAsMzAwMCwzMDAwLDMwMDBdLCJ0aHJlZV9wYWlycyI6MTUwMCwicmVwZWF0ZWRfcGFpcnMiOnRydWUsInJ1biI6MjUwMCwidGFyZ2V0IjoxMDAwMCwiZmFya2xlX3N0cmVhayI6M30.eyJpZCI6IjVkNDE0MDJhYmM0YjJhNzZiOTcxOWQ5MTEwMTdjNTkyIiwiZGljZV9zb3VyY2UiOiJzZXJ2ZXIiLCJwbGF5ZXJzIjpbeyJuYW1lIjoiQWRhIn0seyJuYW1lIjoiQm8ifV0sInNlZWRfZGlnZXN0IjoiMjczNzEzNTMwOGRjMDk3NGU1M2IzMDQ4MThhMjY0OGE1MDQ0NTlkYTc4YmZhZjY0ODhjMmQ5ZjFmYzgxNzEzOCJ9.4LZ3_i5vKmqboH89GubpFChUykHz6Bt2-C16-HDUTpo
                invalid_state:
                  $ref: '#/components/examples/invalid_state'
                unsupported_version:
                  $ref: '#/components/examples/unsupported_version'
                too_many_throws:
                  $ref: '#/components/examples/too_many_throws'
        '500':
          description: '- `internal_error`: A fault in the service.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '- `overloaded`: Too many long, large or waiting requests are under way. See `Retry-After`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                overloaded:
                  $ref: '#/components/examples/overloaded'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /games/replay:
    post:
      operationId: replayGame
      tags: [Games]
      summary: Play many actions, or none
      description: All of them apply or none does; an error points at the action at fault, such as `/actions/17`.
        With no actions, the reply shows where a stored game stands. Against the computer, send each move
        followed by an `auto` with the computer's `seats`.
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
                  state: v2.eyJkaWNlX2NvdW50Ijo2LCJzaW5nbGUiOlsxMDAsMCwwLDAsNTAsMF0sInRocmVlX29mX2Ffa2luZCI6WzEwMDAsMjAwLDMwMCw0MDAsNTAwLDYwMF0sImZvdXJfb2ZfYV9raW5kIjpbMTAwMCwxMDAwLDEwMDAsMTAwMCwxMDAwLDEwMDBdLCJzaXhfb2ZfYV9raW5kIjpbMzAwMCwzMDAwLDMwMDAsMzAwMCwzMDAwLDMwMDBdLCJ0aHJlZV9wYWlycyI6MTUwMCwicmVwZWF0ZWRfcGFpcnMiOnRydWUsInJ1biI6MjUwMCwidGFyZ2V0IjoxMDAwMCwiZmFya2xlX3N0cmVhayI6M30.eyJpZCI6IjVkNDE0MDJhYmM0YjJhNzZiOTcxOWQ5MTEwMTdjNTkyIiwiZGljZV9zb3VyY2UiOiJtYW51YWwiLCJwbGF5ZXJzIjpbeyJuYW1lIjoiQWRhIn0seyJuYW1lIjoiQm8ifV19.h7QHec3CwnubuOyhfW3B5-FqOyeyAmZj2mEtWinH4pQ
                  actions:
                  - type: record
                    points: 550
                  - type: record
                    points: 0
              open_a_stored_game:
                summary: Open a stored game
                value:
                  state: v2.eyJkaWNlX2NvdW50Ijo2LCJzaW5nbGUiOlsxMDAsMCwwLDAsNTAsMF0sInRocmVlX29mX2Ffa2luZCI6WzEwMDAsMjAwLDMwMCw0MDAsNTAwLDYwMF0sImZvdXJfb2ZfYV9raW5kIjpbMTAwMCwxMDAwLDEwMDAsMTAwMCwxMDAwLDEwMDBdLCJzaXhfb2ZfYV9raW5kIjpbMzAwMCwzMDAwLDMwMDAsMzAwMCwzMDAwLDMwMDBdLCJ0aHJlZV9wYWlycyI6MTUwMCwicmVwZWF0ZWRfcGFpcnMiOnRydWUsInJ1biI6MjUwMCwidGFyZ2V0IjoxMDAwMCwiZmFya2xlX3N0cmVhayI6M30.eyJpZCI6IjVkNDE0MDJhYmM0YjJhNzZiOTcxOWQ5MTEwMTdjNTkyIiwiZGljZV9zb3VyY2UiOiJzZXJ2ZXIiLCJwbGF5ZXJzIjpbeyJuYW1lIjoiQWRhIn0seyJuYW1lIjoiQm8ifV0sInN0ZXAiOjEsInR1cm4iOnsiZGljZSI6WzYsMyw0LDUsMyw1XX0sInNlZWRfZGlnZXN0IjoiMjczNzEzNTMwOGRjMDk3NGU1M2IzMDQ4MThhMjY0OGE1MDQ0NTlkYTc4YmZhZjY0ODhjMmQ5ZjFmYzgxNzEzOCJ9.l_qR5GsM5qr3GSWaTU_utqeHTVqSJc7vEuZDqIO9M2g
                  actions: []
              a_move_against_the_computer:
                summary: A move against the computer
                value:
                  state: v2.eyJkaWNlX2NvdW50Ijo2LCJzaW5nbGUiOlsxMDAsMCwwLDAsNTAsMF0sInRocmVlX29mX2Ffa2luZCI6WzEwMDAsMjAwLDMwMCw0MDAsNTAwLDYwMF0sImZvdXJfb2ZfYV9raW5kIjpbMTAwMCwxMDAwLDEwMDAsMTAwMCwxMDAwLDEwMDBdLCJzaXhfb2ZfYV9raW5kIjpbMzAwMCwzMDAwLDMwMDAsMzAwMCwzMDAwLDMwMDBdLCJ0aHJlZV9wYWlycyI6MTUwMCwicmVwZWF0ZWRfcGFpcnMiOnRydWUsInJ1biI6MjUwMCwidGFyZ2V0IjoxMDAwMCwiZmFya2xlX3N0cmVhayI6M30.eyJpZCI6IjVkNDE0MDJhYmM0YjJhNzZiOTcxOWQ5MTEwMTdjNTkyIiwiZGljZV9zb3VyY2UiOiJzZXJ2ZXIiLCJwbGF5ZXJzIjpbeyJuYW1lIjoiQWRhIn0seyJuYW1lIjoiQm8ifV0sInN0ZXAiOjEsInR1cm4iOnsiZGljZSI6WzYsMyw0LDUsMyw1XX0sInNlZWRfZGlnZXN0IjoiMjczNzEzNTMwOGRjMDk3NGU1M2IzMDQ4MThhMjY0OGE1MDQ0NTlkYTc4YmZhZjY0ODhjMmQ5ZjFmYzgxNzEzOCJ9.l_qR5GsM5qr3GSWaTU_utqeHTVqSJc7vEuZDqIO9M2g
                  actions:
                  - type: bank
                  - type: auto
                    seats: [1]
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
                    state: v2.eyJkaWNlX2NvdW50Ijo2LCJzaW5nbGUiOlsxMDAsMCwwLDAsNTAsMF0sInRocmVlX29mX2Ffa2luZCI6WzEwMDAsMjAwLDMwMCw0MDAsNTAwLDYwMF0sImZvdXJfb2ZfYV9raW5kIjpbMTAwMCwxMDAwLDEwMDAsMTAwMCwxMDAwLDEwMDBdLCJzaXhfb2ZfYV9raW5kIjpbMzAwMCwzMDAwLDMwMDAsMzAwMCwzMDAwLDMwMDBdLCJ0aHJlZV9wYWlycyI6MTUwMCwicmVwZWF0ZWRfcGFpcnMiOnRydWUsInJ1biI6MjUwMCwidGFyZ2V0IjoxMDAwMCwiZmFya2xlX3N0cmVhayI6M30.eyJpZCI6IjVkNDE0MDJhYmM0YjJhNzZiOTcxOWQ5MTEwMTdjNTkyIiwiZGljZV9zb3VyY2UiOiJtYW51YWwiLCJwbGF5ZXJzIjpbeyJuYW1lIjoiQWRhIiwic2NvcmUiOjU1MCwib25fYm9hcmQiOnRydWUsInR1cm5zIjoxLCJzaW5jZSI6MX0seyJuYW1lIjoiQm8iLCJmYXJrbGVzIjoxLCJ0dXJucyI6MX1dLCJzdGVwIjoyfQ.2OX53wqDVvgy6LeVgw-4lxNrOrSwK79eQ7O0xqrC-uI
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
                        full_house_bonus: 0
                        run: 2500
                        low_run: 0
                        high_run: 0
                        no_score: 0
                        toxic_twos: false
                        must_keep_all: false
                        jokers: false
                        lone_jokers: false
                        add_to_triple: false
                        target: 10000
                        opening_score: 0
                        minimum_bank: 0
                        final_round: false
                        equal_turns: false
                        rounds: 0
                        exact_target: false
                        instant_win_faces: []
                        forced_hot_dice: false
                        piggyback: false
                        farkle_penalty: 0
                        farkle_streak: 3
                        penalty_stops_at_zero: false
                        playoff: false
                        roll_after_triple: false
                        rising_minimum: false
                        bumping: false
                        farkles_strike_bank: false
                      dice_source: manual
                      seeded: false
                      same_throws: false
                      players:
                      - name: Ada
                        score: 550
                        on_board: true
                        farkles: 0
                        turns: 1
                        active: true
                        loadout: null
                        farkles_to_penalty: null
                        opening_score: null
                        banks: null
                      - name: Bo
                        score: 0
                        on_board: false
                        farkles: 1
                        turns: 1
                        active: true
                        loadout: null
                        farkles_to_penalty: null
                        opening_score: null
                        banks: null
                      current: 0
                      turn:
                        points: 0
                        kept: []
                        dice: []
                        hand: null
                        min_bank: 0
                        goal: 9450
                        offer: null
                        triple: null
                      round: null
                      closer: null
                      contenders: null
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
                    state: v2.eyJkaWNlX2NvdW50Ijo2LCJzaW5nbGUiOlsxMDAsMCwwLDAsNTAsMF0sInRocmVlX29mX2Ffa2luZCI6WzEwMDAsMjAwLDMwMCw0MDAsNTAwLDYwMF0sImZvdXJfb2ZfYV9raW5kIjpbMTAwMCwxMDAwLDEwMDAsMTAwMCwxMDAwLDEwMDBdLCJzaXhfb2ZfYV9raW5kIjpbMzAwMCwzMDAwLDMwMDAsMzAwMCwzMDAwLDMwMDBdLCJ0aHJlZV9wYWlycyI6MTUwMCwicmVwZWF0ZWRfcGFpcnMiOnRydWUsInJ1biI6MjUwMCwidGFyZ2V0IjoxMDAwMCwiZmFya2xlX3N0cmVhayI6M30.eyJpZCI6IjVkNDE0MDJhYmM0YjJhNzZiOTcxOWQ5MTEwMTdjNTkyIiwiZGljZV9zb3VyY2UiOiJzZXJ2ZXIiLCJwbGF5ZXJzIjpbeyJuYW1lIjoiQWRhIn0seyJuYW1lIjoiQm8ifV0sInN0ZXAiOjEsInR1cm4iOnsiZGljZSI6WzYsMyw0LDUsMyw1XX0sInNlZWRfZGlnZXN0IjoiMjczNzEzNTMwOGRjMDk3NGU1M2IzMDQ4MThhMjY0OGE1MDQ0NTlkYTc4YmZhZjY0ODhjMmQ5ZjFmYzgxNzEzOCJ9.l_qR5GsM5qr3GSWaTU_utqeHTVqSJc7vEuZDqIO9M2g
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
                        full_house_bonus: 0
                        run: 2500
                        low_run: 0
                        high_run: 0
                        no_score: 0
                        toxic_twos: false
                        must_keep_all: false
                        jokers: false
                        lone_jokers: false
                        add_to_triple: false
                        target: 10000
                        opening_score: 0
                        minimum_bank: 0
                        final_round: false
                        equal_turns: false
                        rounds: 0
                        exact_target: false
                        instant_win_faces: []
                        forced_hot_dice: false
                        piggyback: false
                        farkle_penalty: 0
                        farkle_streak: 3
                        penalty_stops_at_zero: false
                        playoff: false
                        roll_after_triple: false
                        rising_minimum: false
                        bumping: false
                        farkles_strike_bank: false
                      dice_source: server
                      seeded: true
                      same_throws: false
                      players:
                      - name: Ada
                        score: 0
                        on_board: false
                        farkles: 0
                        turns: 0
                        active: true
                        loadout: null
                        farkles_to_penalty: null
                        opening_score: null
                        banks: null
                      - name: Bo
                        score: 0
                        on_board: false
                        farkles: 0
                        turns: 0
                        active: true
                        loadout: null
                        farkles_to_penalty: null
                        opening_score: null
                        banks: null
                      current: 0
                      turn:
                        points: 0
                        kept: []
                        dice: [6, 3, 4, 5, 3, 5]
                        hand: null
                        min_bank: 0
                        goal: 10000
                        offer: null
                        triple: null
                      round: null
                      closer: null
                      contenders: null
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
                        read_as: null
                      - kind: single
                        dice: [5]
                        points: 50
                        read_as: null
                      triple: null
                      turn_points: 100
                      can_bank: true
                      wins: false
                      bank_refusal: null
                      loses: false
                      ways: null
                    - keep: [5]
                      positions: [3]
                      points: 50
                      dice_left: 5
                      hot_dice: false
                      melds:
                      - kind: single
                        dice: [5]
                        points: 50
                        read_as: null
                      triple: null
                      turn_points: 50
                      can_bank: true
                      wins: false
                      bank_refusal: null
                      loses: false
                      ways: null
                    events: []
                    actions: []
                a_move_against_the_computer:
                  summary: A move against the computer
                  value:
                    state: v2.eyJkaWNlX2NvdW50Ijo2LCJzaW5nbGUiOlsxMDAsMCwwLDAsNTAsMF0sInRocmVlX29mX2Ffa2luZCI6WzEwMDAsMjAwLDMwMCw0MDAsNTAwLDYwMF0sImZvdXJfb2ZfYV9raW5kIjpbMTAwMCwxMDAwLDEwMDAsMTAwMCwxMDAwLDEwMDBdLCJzaXhfb2ZfYV9raW5kIjpbMzAwMCwzMDAwLDMwMDAsMzAwMCwzMDAwLDMwMDBdLCJ0aHJlZV9wYWlycyI6MTUwMCwicmVwZWF0ZWRfcGFpcnMiOnRydWUsInJ1biI6MjUwMCwidGFyZ2V0IjoxMDAwMCwiZmFya2xlX3N0cmVhayI6M30.eyJpZCI6IjVkNDE0MDJhYmM0YjJhNzZiOTcxOWQ5MTEwMTdjNTkyIiwiZGljZV9zb3VyY2UiOiJzZXJ2ZXIiLCJwbGF5ZXJzIjpbeyJuYW1lIjoiQWRhIiwic2NvcmUiOjEwMCwib25fYm9hcmQiOnRydWUsInR1cm5zIjoxLCJzaW5jZSI6Mn0seyJuYW1lIjoiQm8iLCJmYXJrbGVzIjoxLCJ0dXJucyI6MX1dLCJzdGVwIjo4LCJzZWVkX2RpZ2VzdCI6IjI3MzcxMzUzMDhkYzA5NzRlNTNiMzA0ODE4YTI2NDhhNTA0NDU5ZGE3OGJmYWY2NDg4YzJkOWYxZmM4MTcxMzgifQ.JiHSTpn20QjTG4w20QFBML6xpn4422PFCT0alf8F5S8
                    game:
                      id: 5d41402abc4b2a76b9719d911017c592
                      step: 8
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
                        full_house_bonus: 0
                        run: 2500
                        low_run: 0
                        high_run: 0
                        no_score: 0
                        toxic_twos: false
                        must_keep_all: false
                        jokers: false
                        lone_jokers: false
                        add_to_triple: false
                        target: 10000
                        opening_score: 0
                        minimum_bank: 0
                        final_round: false
                        equal_turns: false
                        rounds: 0
                        exact_target: false
                        instant_win_faces: []
                        forced_hot_dice: false
                        piggyback: false
                        farkle_penalty: 0
                        farkle_streak: 3
                        penalty_stops_at_zero: false
                        playoff: false
                        roll_after_triple: false
                        rising_minimum: false
                        bumping: false
                        farkles_strike_bank: false
                      dice_source: server
                      seeded: true
                      same_throws: false
                      players:
                      - name: Ada
                        score: 100
                        on_board: true
                        farkles: 0
                        turns: 1
                        active: true
                        loadout: null
                        farkles_to_penalty: null
                        opening_score: null
                        banks: null
                      - name: Bo
                        score: 0
                        on_board: false
                        farkles: 1
                        turns: 1
                        active: true
                        loadout: null
                        farkles_to_penalty: null
                        opening_score: null
                        banks: null
                      current: 0
                      turn:
                        points: 0
                        kept: []
                        dice: []
                        hand: null
                        min_bank: 0
                        goal: 9900
                        offer: null
                        triple: null
                      round: null
                      closer: null
                      contenders: null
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
                        read_as: null
                      - kind: single
                        dice: [5]
                        points: 50
                        read_as: null
                      points: 100
                      turn_points: 100
                    - type: banked
                      player: 0
                      points: 100
                      score: 100
                    - type: turn_started
                      player: 1
                    - type: rolled
                      player: 1
                      dice: [2, 6, 5, 6, 4, 3]
                    - type: kept
                      player: 1
                      keep: [5]
                      positions: [2]
                      melds:
                      - kind: single
                        dice: [5]
                        points: 50
                        read_as: null
                      points: 50
                      turn_points: 50
                    - type: rolled
                      player: 1
                      dice: [3, 2, 2, 5, 4]
                    - type: kept
                      player: 1
                      keep: [5]
                      positions: [3]
                      melds:
                      - kind: single
                        dice: [5]
                        points: 50
                        read_as: null
                      points: 50
                      turn_points: 100
                    - type: rolled
                      player: 1
                      dice: [5, 4, 2, 2]
                    - type: kept
                      player: 1
                      keep: [5]
                      positions: [0]
                      melds:
                      - kind: single
                        dice: [5]
                        points: 50
                        read_as: null
                      points: 50
                      turn_points: 150
                    - type: rolled
                      player: 1
                      dice: [2, 5, 6]
                    - type: kept
                      player: 1
                      keep: [5]
                      positions: [1]
                      melds:
                      - kind: single
                        dice: [5]
                        points: 50
                        read_as: null
                      points: 50
                      turn_points: 200
                    - type: rolled
                      player: 1
                      dice: [1, 6]
                    - type: kept
                      player: 1
                      keep: [1]
                      positions: [0]
                      melds:
                      - kind: single
                        dice: [1]
                        points: 100
                        read_as: null
                      points: 100
                      turn_points: 300
                    - type: rolled
                      player: 1
                      dice: [3]
                    - type: farkled
                      player: 1
                      lost: 300
                    - type: turn_started
                      player: 0
                    actions:
                    - type: bank
                    - type: roll
                    - type: roll
                      keep: [5]
                    - type: roll
                      keep: [5]
                    - type: roll
                      keep: [5]
                    - type: roll
                      keep: [5]
                    - type: roll
                      keep: [1]
        '400':
          description: |-
            - `malformed_json`: The body is not JSON, or has a name twice in one object.
            - `bad_header`: The Host header is impossible.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                malformed_json:
                  $ref: '#/components/examples/malformed_json'
                bad_header:
                  $ref: '#/components/examples/bad_header'
        '408':
          description: '- `request_timeout`: The body was not complete in 10 seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                request_timeout:
                  $ref: '#/components/examples/request_timeout'
        '409':
          description: |-
            - `stale_step`: `step` is not the game's.
            - `game_over`: The game is finished.
            - `not_your_turn`: `player` is not up.
            - `wrong_dice_source`: The action, or its `dice`, is for the other source.
            - `too_late`: `join`, `set_score` or `come_back`, too near the end.
            - `bad_seat`: That seat cannot do this now, or the table is full.
            - `no_offer`: A roll with `piggyback`, and no offer to take.
            - `nothing_to_keep`: A bank or a `keep` with no dice on the table.
            - `keep_required`: A roll with dice on the table and no `keep`.
            - `illegal_keep`: Dice that were not thrown, or are not a legal choice.
            - `over_target`: A keep that would pass an exact target.
            - `ambiguous_keep`: A roll whose `keep` fits unlike dice. Send one of `ways`.
            - `wrong_dice`: Manual `dice` are missing, too few or too many, or not on the dice.
            - `must_roll`: A bank on forced hot dice, or of a triple that must be rolled on.
            - `below_minimum`: A bank under the opening score or the minimum, or one that does not beat the last.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                sent_twice:
                  summary: Sent twice
                  value:
                    title: Conflict
                    status: 409
                    detail: This action is for step 0, and the game is at step 1. Look at the game again
                      before you move.
                    code: stale_step
                    errors:
                    - pointer: /actions/0
                      detail: This action is for step 0, and the game is at step 1. Look at the game again
                        before you move.
                  x-request:
                    state: v2.eyJkaWNlX2NvdW50Ijo2LCJzaW5nbGUiOlsxMDAsMCwwLDAsNTAsMF0sInRocmVlX29mX2Ffa2luZCI6WzEwMDAsMjAwLDMwMCw0MDAsNTAwLDYwMF0sImZvdXJfb2ZfYV9raW5kIjpbMTAwMCwxMDAwLDEwMDAsMTAwMCwxMDAwLDEwMDBdLCJzaXhfb2ZfYV9raW5kIjpbMzAwMCwzMDAwLDMwMDAsMzAwMCwzMDAwLDMwMDBdLCJ0aHJlZV9wYWlycyI6MTUwMCwicmVwZWF0ZWRfcGFpcnMiOnRydWUsInJ1biI6MjUwMCwidGFyZ2V0IjoxMDAwMCwiZmFya2xlX3N0cmVhayI6M30.eyJpZCI6IjVkNDE0MDJhYmM0YjJhNzZiOTcxOWQ5MTEwMTdjNTkyIiwiZGljZV9zb3VyY2UiOiJzZXJ2ZXIiLCJwbGF5ZXJzIjpbeyJuYW1lIjoiQWRhIn0seyJuYW1lIjoiQm8ifV0sInN0ZXAiOjEsInR1cm4iOnsiZGljZSI6WzYsMyw0LDUsMyw1XX0sInNlZWRfZGlnZXN0IjoiMjczNzEzNTMwOGRjMDk3NGU1M2IzMDQ4MThhMjY0OGE1MDQ0NTlkYTc4YmZhZjY0ODhjMmQ5ZjFmYzgxNzEzOCJ9.l_qR5GsM5qr3GSWaTU_utqeHTVqSJc7vEuZDqIO9M2g
                    actions:
                    - type: roll
                      step: 0
                after_the_end:
                  summary: After the end
                  value:
                    title: Conflict
                    status: 409
                    detail: The game is over. Start a new one.
                    code: game_over
                    errors:
                    - pointer: /actions/0
                      detail: The game is over. Start a new one.
                  x-request:
                    state: v2.eyJkaWNlX2NvdW50Ijo2LCJzaW5nbGUiOlsxMDAsMCwwLDAsNTAsMF0sInRocmVlX29mX2Ffa2luZCI6WzEwMDAsMjAwLDMwMCw0MDAsNTAwLDYwMF0sImZvdXJfb2ZfYV9raW5kIjpbMTAwMCwxMDAwLDEwMDAsMTAwMCwxMDAwLDEwMDBdLCJzaXhfb2ZfYV9raW5kIjpbMzAwMCwzMDAwLDMwMDAsMzAwMCwzMDAwLDMwMDBdLCJ0aHJlZV9wYWlycyI6MTUwMCwicmVwZWF0ZWRfcGFpcnMiOnRydWUsInJ1biI6MjUwMCwidGFyZ2V0IjoxMDAwMCwiZmFya2xlX3N0cmVhayI6M30.eyJpZCI6IjVkNDE0MDJhYmM0YjJhNzZiOTcxOWQ5MTEwMTdjNTkyIiwiZGljZV9zb3VyY2UiOiJtYW51YWwiLCJwbGF5ZXJzIjpbeyJuYW1lIjoiQWRhIiwic2NvcmUiOjEwMDAwLCJvbl9ib2FyZCI6dHJ1ZSwidHVybnMiOjEsInNpbmNlIjoxfSx7Im5hbWUiOiJCbyJ9XSwic3RlcCI6MSwid2lubmVyIjowLCJmaW5pc2hlZCI6dHJ1ZX0.123VQ-0sSzx1S_u4E3DyqD9D6N8FUk1LoSTy-LoLeUA
                    actions:
                    - type: pass
                out_of_turn:
                  summary: Out of turn
                  value:
                    title: Conflict
                    status: 409
                    detail: Seat 0 is up, not seat 1.
                    code: not_your_turn
                    errors:
                    - pointer: /actions/0
                      detail: Seat 0 is up, not seat 1.
                  x-request:
                    state: v2.eyJkaWNlX2NvdW50Ijo2LCJzaW5nbGUiOlsxMDAsMCwwLDAsNTAsMF0sInRocmVlX29mX2Ffa2luZCI6WzEwMDAsMjAwLDMwMCw0MDAsNTAwLDYwMF0sImZvdXJfb2ZfYV9raW5kIjpbMTAwMCwxMDAwLDEwMDAsMTAwMCwxMDAwLDEwMDBdLCJzaXhfb2ZfYV9raW5kIjpbMzAwMCwzMDAwLDMwMDAsMzAwMCwzMDAwLDMwMDBdLCJ0aHJlZV9wYWlycyI6MTUwMCwicmVwZWF0ZWRfcGFpcnMiOnRydWUsInJ1biI6MjUwMCwidGFyZ2V0IjoxMDAwMCwiZmFya2xlX3N0cmVhayI6M30.eyJpZCI6IjVkNDE0MDJhYmM0YjJhNzZiOTcxOWQ5MTEwMTdjNTkyIiwiZGljZV9zb3VyY2UiOiJzZXJ2ZXIiLCJwbGF5ZXJzIjpbeyJuYW1lIjoiQWRhIn0seyJuYW1lIjoiQm8ifV0sInNlZWRfZGlnZXN0IjoiMjczNzEzNTMwOGRjMDk3NGU1M2IzMDQ4MThhMjY0OGE1MDQ0NTlkYTc4YmZhZjY0ODhjMmQ5ZjFmYzgxNzEzOCJ9.4LZ3_i5vKmqboH89GubpFChUykHz6Bt2-C16-HDUTpo
                    actions:
                    - type: roll
                      player: 1
                real_dice_in_a_game_of_server_dice:
                  summary: Real dice in a game of server dice
                  value:
                    title: Conflict
                    status: 409
                    detail: 'Sending `dice` is only for a game created with "dice_source": "manual".'
                    code: wrong_dice_source
                    errors:
                    - pointer: /actions/0
                      detail: 'Sending `dice` is only for a game created with "dice_source": "manual".'
                  x-request:
                    state: v2.eyJkaWNlX2NvdW50Ijo2LCJzaW5nbGUiOlsxMDAsMCwwLDAsNTAsMF0sInRocmVlX29mX2Ffa2luZCI6WzEwMDAsMjAwLDMwMCw0MDAsNTAwLDYwMF0sImZvdXJfb2ZfYV9raW5kIjpbMTAwMCwxMDAwLDEwMDAsMTAwMCwxMDAwLDEwMDBdLCJzaXhfb2ZfYV9raW5kIjpbMzAwMCwzMDAwLDMwMDAsMzAwMCwzMDAwLDMwMDBdLCJ0aHJlZV9wYWlycyI6MTUwMCwicmVwZWF0ZWRfcGFpcnMiOnRydWUsInJ1biI6MjUwMCwidGFyZ2V0IjoxMDAwMCwiZmFya2xlX3N0cmVhayI6M30.eyJpZCI6IjVkNDE0MDJhYmM0YjJhNzZiOTcxOWQ5MTEwMTdjNTkyIiwiZGljZV9zb3VyY2UiOiJzZXJ2ZXIiLCJwbGF5ZXJzIjpbeyJuYW1lIjoiQWRhIn0seyJuYW1lIjoiQm8ifV0sInNlZWRfZGlnZXN0IjoiMjczNzEzNTMwOGRjMDk3NGU1M2IzMDQ4MThhMjY0OGE1MDQ0NTlkYTc4YmZhZjY0ODhjMmQ5ZjFmYzgxNzEzOCJ9.4LZ3_i5vKmqboH89GubpFChUykHz6Bt2-C16-HDUTpo
                    actions:
                    - type: roll
                      dice: [5, 1, 2, 1, 3, 1]
                joining_a_final_round:
                  summary: Joining a final round
                  value:
                    title: Conflict
                    status: 409
                    detail: Nobody can join once the final round has begun.
                    code: too_late
                    errors:
                    - pointer: /actions/0
                      detail: Nobody can join once the final round has begun.
                  x-request:
                    state: v2.eyJkaWNlX2NvdW50Ijo2LCJzaW5nbGUiOlsxMDAsMCwwLDAsNTAsMF0sInRocmVlX29mX2Ffa2luZCI6WzEwMDAsMjAwLDMwMCw0MDAsNTAwLDYwMF0sImZvdXJfb2ZfYV9raW5kIjpbMTAwMCwxMDAwLDEwMDAsMTAwMCwxMDAwLDEwMDBdLCJzaXhfb2ZfYV9raW5kIjpbMzAwMCwzMDAwLDMwMDAsMzAwMCwzMDAwLDMwMDBdLCJ0aHJlZV9wYWlycyI6MTUwMCwicmVwZWF0ZWRfcGFpcnMiOnRydWUsInJ1biI6MjUwMCwidGFyZ2V0IjoxMDAwMCwiZmluYWxfcm91bmQiOnRydWUsImZhcmtsZV9zdHJlYWsiOjN9.eyJpZCI6IjVkNDE0MDJhYmM0YjJhNzZiOTcxOWQ5MTEwMTdjNTkyIiwiZGljZV9zb3VyY2UiOiJtYW51YWwiLCJwbGF5ZXJzIjpbeyJuYW1lIjoiQWRhIiwic2NvcmUiOjEwMDAwLCJvbl9ib2FyZCI6dHJ1ZSwidHVybnMiOjEsInNpbmNlIjoxfSx7Im5hbWUiOiJCbyJ9XSwic3RlcCI6MSwiY3VycmVudCI6MSwiY2xvc2VyIjowfQ.BRcaVxeWb7eDmsoHOzTz51GX_sXbZW-lCheowwu4AmU
                    actions:
                    - type: join
                      name: Cy
                an_empty_seat:
                  summary: An empty seat
                  value:
                    title: Conflict
                    status: 409
                    detail: Nobody is playing in seat 2. The active seats are [0, 1].
                    code: bad_seat
                    errors:
                    - pointer: /actions/0
                      detail: Nobody is playing in seat 2. The active seats are [0, 1].
                  x-request:
                    state: v2.eyJkaWNlX2NvdW50Ijo2LCJzaW5nbGUiOlsxMDAsMCwwLDAsNTAsMF0sInRocmVlX29mX2Ffa2luZCI6WzEwMDAsMjAwLDMwMCw0MDAsNTAwLDYwMF0sImZvdXJfb2ZfYV9raW5kIjpbMTAwMCwxMDAwLDEwMDAsMTAwMCwxMDAwLDEwMDBdLCJzaXhfb2ZfYV9raW5kIjpbMzAwMCwzMDAwLDMwMDAsMzAwMCwzMDAwLDMwMDBdLCJ0aHJlZV9wYWlycyI6MTUwMCwicmVwZWF0ZWRfcGFpcnMiOnRydWUsInJ1biI6MjUwMCwidGFyZ2V0IjoxMDAwMCwiZmFya2xlX3N0cmVhayI6M30.eyJpZCI6IjVkNDE0MDJhYmM0YjJhNzZiOTcxOWQ5MTEwMTdjNTkyIiwiZGljZV9zb3VyY2UiOiJzZXJ2ZXIiLCJwbGF5ZXJzIjpbeyJuYW1lIjoiQWRhIn0seyJuYW1lIjoiQm8ifV0sInNlZWRfZGlnZXN0IjoiMjczNzEzNTMwOGRjMDk3NGU1M2IzMDQ4MThhMjY0OGE1MDQ0NTlkYTc4YmZhZjY0ODhjMmQ5ZjFmYzgxNzEzOCJ9.4LZ3_i5vKmqboH89GubpFChUykHz6Bt2-C16-HDUTpo
                    actions:
                    - type: leave
                      seat: 2
                nothing_to_take_over:
                  summary: Nothing to take over
                  value:
                    title: Conflict
                    status: 409
                    detail: 'There is no turn to take over: `turn.offer` is null. Leave `piggyback` out.'
                    code: no_offer
                    errors:
                    - pointer: /actions/0
                      detail: 'There is no turn to take over: `turn.offer` is null. Leave `piggyback`
                        out.'
                  x-request:
                    state: v2.eyJkaWNlX2NvdW50Ijo2LCJzaW5nbGUiOlsxMDAsMCwwLDAsNTAsMF0sInRocmVlX29mX2Ffa2luZCI6WzEwMDAsMjAwLDMwMCw0MDAsNTAwLDYwMF0sImZvdXJfb2ZfYV9raW5kIjpbMTAwMCwxMDAwLDEwMDAsMTAwMCwxMDAwLDEwMDBdLCJzaXhfb2ZfYV9raW5kIjpbMzAwMCwzMDAwLDMwMDAsMzAwMCwzMDAwLDMwMDBdLCJ0aHJlZV9wYWlycyI6MTUwMCwicmVwZWF0ZWRfcGFpcnMiOnRydWUsInJ1biI6MjUwMCwidGFyZ2V0IjoxMDAwMCwiZmFya2xlX3N0cmVhayI6M30.eyJpZCI6IjVkNDE0MDJhYmM0YjJhNzZiOTcxOWQ5MTEwMTdjNTkyIiwiZGljZV9zb3VyY2UiOiJzZXJ2ZXIiLCJwbGF5ZXJzIjpbeyJuYW1lIjoiQWRhIn0seyJuYW1lIjoiQm8ifV0sInNlZWRfZGlnZXN0IjoiMjczNzEzNTMwOGRjMDk3NGU1M2IzMDQ4MThhMjY0OGE1MDQ0NTlkYTc4YmZhZjY0ODhjMmQ5ZjFmYzgxNzEzOCJ9.4LZ3_i5vKmqboH89GubpFChUykHz6Bt2-C16-HDUTpo
                    actions:
                    - type: roll
                      piggyback: true
                banking_before_a_roll:
                  summary: Banking before a roll
                  value:
                    title: Conflict
                    status: 409
                    detail: No dice are on the table. Start the turn with a roll that keeps nothing.
                    code: nothing_to_keep
                    errors:
                    - pointer: /actions/0
                      detail: No dice are on the table. Start the turn with a roll that keeps nothing.
                  x-request:
                    state: v2.eyJkaWNlX2NvdW50Ijo2LCJzaW5nbGUiOlsxMDAsMCwwLDAsNTAsMF0sInRocmVlX29mX2Ffa2luZCI6WzEwMDAsMjAwLDMwMCw0MDAsNTAwLDYwMF0sImZvdXJfb2ZfYV9raW5kIjpbMTAwMCwxMDAwLDEwMDAsMTAwMCwxMDAwLDEwMDBdLCJzaXhfb2ZfYV9raW5kIjpbMzAwMCwzMDAwLDMwMDAsMzAwMCwzMDAwLDMwMDBdLCJ0aHJlZV9wYWlycyI6MTUwMCwicmVwZWF0ZWRfcGFpcnMiOnRydWUsInJ1biI6MjUwMCwidGFyZ2V0IjoxMDAwMCwiZmFya2xlX3N0cmVhayI6M30.eyJpZCI6IjVkNDE0MDJhYmM0YjJhNzZiOTcxOWQ5MTEwMTdjNTkyIiwiZGljZV9zb3VyY2UiOiJzZXJ2ZXIiLCJwbGF5ZXJzIjpbeyJuYW1lIjoiQWRhIn0seyJuYW1lIjoiQm8ifV0sInNlZWRfZGlnZXN0IjoiMjczNzEzNTMwOGRjMDk3NGU1M2IzMDQ4MThhMjY0OGE1MDQ0NTlkYTc4YmZhZjY0ODhjMmQ5ZjFmYzgxNzEzOCJ9.4LZ3_i5vKmqboH89GubpFChUykHz6Bt2-C16-HDUTpo
                    actions:
                    - type: bank
                rolling_without_keeping:
                  summary: Rolling without keeping
                  value:
                    title: Conflict
                    status: 409
                    detail: 'Keep some dice before rolling again, such as "keep": [5, 5].'
                    code: keep_required
                    errors:
                    - pointer: /actions/0
                      detail: 'Keep some dice before rolling again, such as "keep": [5, 5].'
                  x-request:
                    state: v2.eyJkaWNlX2NvdW50Ijo2LCJzaW5nbGUiOlsxMDAsMCwwLDAsNTAsMF0sInRocmVlX29mX2Ffa2luZCI6WzEwMDAsMjAwLDMwMCw0MDAsNTAwLDYwMF0sImZvdXJfb2ZfYV9raW5kIjpbMTAwMCwxMDAwLDEwMDAsMTAwMCwxMDAwLDEwMDBdLCJzaXhfb2ZfYV9raW5kIjpbMzAwMCwzMDAwLDMwMDAsMzAwMCwzMDAwLDMwMDBdLCJ0aHJlZV9wYWlycyI6MTUwMCwicmVwZWF0ZWRfcGFpcnMiOnRydWUsInJ1biI6MjUwMCwidGFyZ2V0IjoxMDAwMCwiZmFya2xlX3N0cmVhayI6M30.eyJpZCI6IjVkNDE0MDJhYmM0YjJhNzZiOTcxOWQ5MTEwMTdjNTkyIiwiZGljZV9zb3VyY2UiOiJzZXJ2ZXIiLCJwbGF5ZXJzIjpbeyJuYW1lIjoiQWRhIn0seyJuYW1lIjoiQm8ifV0sInN0ZXAiOjEsInR1cm4iOnsiZGljZSI6WzYsMyw0LDUsMyw1XX0sInNlZWRfZGlnZXN0IjoiMjczNzEzNTMwOGRjMDk3NGU1M2IzMDQ4MThhMjY0OGE1MDQ0NTlkYTc4YmZhZjY0ODhjMmQ5ZjFmYzgxNzEzOCJ9.l_qR5GsM5qr3GSWaTU_utqeHTVqSJc7vEuZDqIO9M2g
                    actions:
                    - type: roll
                a_die_that_does_not_score:
                  summary: A die that does not score
                  value:
                    title: Conflict
                    status: 409
                    detail: Every kept die must score, and [3] does not. Keeping [5, 5] scores the most.
                    code: illegal_keep
                    errors:
                    - pointer: /actions/0
                      detail: Every kept die must score, and [3] does not. Keeping [5, 5] scores the most.
                  x-request:
                    state: v2.eyJkaWNlX2NvdW50Ijo2LCJzaW5nbGUiOlsxMDAsMCwwLDAsNTAsMF0sInRocmVlX29mX2Ffa2luZCI6WzEwMDAsMjAwLDMwMCw0MDAsNTAwLDYwMF0sImZvdXJfb2ZfYV9raW5kIjpbMTAwMCwxMDAwLDEwMDAsMTAwMCwxMDAwLDEwMDBdLCJzaXhfb2ZfYV9raW5kIjpbMzAwMCwzMDAwLDMwMDAsMzAwMCwzMDAwLDMwMDBdLCJ0aHJlZV9wYWlycyI6MTUwMCwicmVwZWF0ZWRfcGFpcnMiOnRydWUsInJ1biI6MjUwMCwidGFyZ2V0IjoxMDAwMCwiZmFya2xlX3N0cmVhayI6M30.eyJpZCI6IjVkNDE0MDJhYmM0YjJhNzZiOTcxOWQ5MTEwMTdjNTkyIiwiZGljZV9zb3VyY2UiOiJzZXJ2ZXIiLCJwbGF5ZXJzIjpbeyJuYW1lIjoiQWRhIn0seyJuYW1lIjoiQm8ifV0sInN0ZXAiOjEsInR1cm4iOnsiZGljZSI6WzYsMyw0LDUsMyw1XX0sInNlZWRfZGlnZXN0IjoiMjczNzEzNTMwOGRjMDk3NGU1M2IzMDQ4MThhMjY0OGE1MDQ0NTlkYTc4YmZhZjY0ODhjMmQ5ZjFmYzgxNzEzOCJ9.l_qR5GsM5qr3GSWaTU_utqeHTVqSJc7vEuZDqIO9M2g
                    actions:
                    - type: bank
                      keep: [3]
                past_an_exact_target:
                  summary: Past an exact target
                  value:
                    title: Conflict
                    status: 409
                    detail: That makes a turn of 1000, and 500 lands on the target. Keep less.
                    code: over_target
                    errors:
                    - pointer: /actions/0
                      detail: That makes a turn of 1000, and 500 lands on the target. Keep less.
                  x-request:
                    state: v2.eyJkaWNlX2NvdW50Ijo2LCJzaW5nbGUiOlsxMDAsMCwwLDAsNTAsMF0sInRocmVlX29mX2Ffa2luZCI6WzEwMDAsMjAwLDMwMCw0MDAsNTAwLDYwMF0sImZvdXJfb2ZfYV9raW5kIjpbMTAwMCwxMDAwLDEwMDAsMTAwMCwxMDAwLDEwMDBdLCJzaXhfb2ZfYV9raW5kIjpbMzAwMCwzMDAwLDMwMDAsMzAwMCwzMDAwLDMwMDBdLCJ0aHJlZV9wYWlycyI6MTUwMCwicmVwZWF0ZWRfcGFpcnMiOnRydWUsInJ1biI6MjUwMCwidGFyZ2V0Ijo1MDAsIm1pbmltdW1fYmFuayI6MzAwLCJleGFjdF90YXJnZXQiOnRydWUsImZhcmtsZV9zdHJlYWsiOjN9.eyJpZCI6IjVkNDE0MDJhYmM0YjJhNzZiOTcxOWQ5MTEwMTdjNTkyIiwiZGljZV9zb3VyY2UiOiJtYW51YWwiLCJwbGF5ZXJzIjpbeyJuYW1lIjoiQWRhIn0seyJuYW1lIjoiQm8ifV0sInN0ZXAiOjEsInR1cm4iOnsiZGljZSI6WzUsMSwyLDEsMywxXX19.7mVDruVzKrTU_8BhCqyVkQUCp-aC3llxwODqghBKrxM
                    actions:
                    - type: bank
                      keep: [1, 1, 1]
                two_unlike_dice_show_that_face:
                  summary: Two unlike dice show that face
                  value:
                    title: Conflict
                    status: 409
                    detail: 'Unlike dice show [1]. Say which to keep, as `positions`: [0] or [2].'
                    code: ambiguous_keep
                    errors:
                    - pointer: /actions/0
                      detail: 'Unlike dice show [1]. Say which to keep, as `positions`: [0] or [2].'
                    ways: [[0], [2]]
                  x-request:
                    state: v2.eyJkaWNlX2NvdW50Ijo2LCJzaW5nbGUiOlsxMDAsMCwwLDAsNTAsMF0sInRocmVlX29mX2Ffa2luZCI6WzEwMDAsMjAwLDMwMCw0MDAsNTAwLDYwMF0sImZvdXJfb2ZfYV9raW5kIjpbMTAwMCwxMDAwLDEwMDAsMTAwMCwxMDAwLDEwMDBdLCJzaXhfb2ZfYV9raW5kIjpbMzAwMCwzMDAwLDMwMDAsMzAwMCwzMDAwLDMwMDBdLCJ0aHJlZV9wYWlycyI6MTUwMCwicmVwZWF0ZWRfcGFpcnMiOnRydWUsInJ1biI6MjUwMCwidGFyZ2V0IjoxMDAwMCwiZmFya2xlX3N0cmVhayI6M30.eyJpZCI6IjVkNDE0MDJhYmM0YjJhNzZiOTcxOWQ5MTEwMTdjNTkyIiwiZGljZV9zb3VyY2UiOiJtYW51YWwiLCJwbGF5ZXJzIjpbeyJuYW1lIjoiQWRhIiwibG9hZG91dCI6W3sid2VpZ2h0cyI6WzEwLDEsMSwxLDEsMV0sImpva2VyIjowfSx7IndlaWdodHMiOlsxLDEsMSwxLDEsMV0sImpva2VyIjowfSx7IndlaWdodHMiOlsxLDEsMSwxLDEsMV0sImpva2VyIjowfSx7IndlaWdodHMiOlsxLDEsMSwxLDEsMV0sImpva2VyIjowfSx7IndlaWdodHMiOlsxLDEsMSwxLDEsMV0sImpva2VyIjowfSx7IndlaWdodHMiOlsxLDEsMSwxLDEsMV0sImpva2VyIjowfV19LHsibmFtZSI6IkJvIn1dLCJzdGVwIjoxLCJ0dXJuIjp7ImRpY2UiOlsxLDIsMSwzLDMsNl0sImhhbmQiOlswLDEsMiwzLDQsNV19fQ.BuQGth5PO4Pg1JUxB0ZgjQWnme40xbZITnI_eSoqNcU
                    actions:
                    - type: roll
                      keep: [1]
                no_dice_sent:
                  summary: No dice sent
                  value:
                    title: Conflict
                    status: 409
                    detail: 'This roll throws 6 of the dice: send that many faces in `dice`.'
                    code: wrong_dice
                    errors:
                    - pointer: /actions/0
                      detail: 'This roll throws 6 of the dice: send that many faces in `dice`.'
                  x-request:
                    state: v2.eyJkaWNlX2NvdW50Ijo2LCJzaW5nbGUiOlsxMDAsMCwwLDAsNTAsMF0sInRocmVlX29mX2Ffa2luZCI6WzEwMDAsMjAwLDMwMCw0MDAsNTAwLDYwMF0sImZvdXJfb2ZfYV9raW5kIjpbMTAwMCwxMDAwLDEwMDAsMTAwMCwxMDAwLDEwMDBdLCJzaXhfb2ZfYV9raW5kIjpbMzAwMCwzMDAwLDMwMDAsMzAwMCwzMDAwLDMwMDBdLCJ0aHJlZV9wYWlycyI6MTUwMCwicmVwZWF0ZWRfcGFpcnMiOnRydWUsInJ1biI6MjUwMCwidGFyZ2V0IjoxMDAwMCwiZmFya2xlX3N0cmVhayI6M30.eyJpZCI6IjVkNDE0MDJhYmM0YjJhNzZiOTcxOWQ5MTEwMTdjNTkyIiwiZGljZV9zb3VyY2UiOiJtYW51YWwiLCJwbGF5ZXJzIjpbeyJuYW1lIjoiQWRhIn0seyJuYW1lIjoiQm8ifV19.h7QHec3CwnubuOyhfW3B5-FqOyeyAmZj2mEtWinH4pQ
                    actions:
                    - type: roll
                banking_forced_hot_dice:
                  summary: Banking forced hot dice
                  value:
                    title: Conflict
                    status: 409
                    detail: These rules forbid banking on hot dice. Roll again, or keep fewer dice.
                    code: must_roll
                    errors:
                    - pointer: /actions/0
                      detail: These rules forbid banking on hot dice. Roll again, or keep fewer dice.
                  x-request:
                    state: v2.eyJkaWNlX2NvdW50Ijo2LCJzaW5nbGUiOlsxMDAsMCwwLDAsNTAsMF0sInRocmVlX29mX2Ffa2luZCI6WzEwMDAsMjAwLDMwMCw0MDAsNTAwLDYwMF0sImZvdXJfb2ZfYV9raW5kIjpbMTAwMCwxMDAwLDEwMDAsMTAwMCwxMDAwLDEwMDBdLCJzaXhfb2ZfYV9raW5kIjpbMzAwMCwzMDAwLDMwMDAsMzAwMCwzMDAwLDMwMDBdLCJ0aHJlZV9wYWlycyI6MTUwMCwicmVwZWF0ZWRfcGFpcnMiOnRydWUsInJ1biI6MjUwMCwidGFyZ2V0IjoxMDAwMCwiZm9yY2VkX2hvdF9kaWNlIjp0cnVlLCJmYXJrbGVfc3RyZWFrIjozfQ.eyJpZCI6IjVkNDE0MDJhYmM0YjJhNzZiOTcxOWQ5MTEwMTdjNTkyIiwiZGljZV9zb3VyY2UiOiJtYW51YWwiLCJwbGF5ZXJzIjpbeyJuYW1lIjoiQWRhIn0seyJuYW1lIjoiQm8ifV0sInN0ZXAiOjEsInR1cm4iOnsiZGljZSI6WzEsMiwzLDQsNSw2XX19.6BMFv-aCmuyO9njENmNu6VFzz-yXpyxUl_uKsLKRrwc
                    actions:
                    - type: bank
                      keep: [1, 2, 3, 4, 5, 6]
                under_the_minimum:
                  summary: Under the minimum
                  value:
                    title: Conflict
                    status: 409
                    detail: This bank needs a turn of 300, and it has 50.
                    code: below_minimum
                    errors:
                    - pointer: /actions/0
                      detail: This bank needs a turn of 300, and it has 50.
                  x-request:
                    state: v2.eyJkaWNlX2NvdW50Ijo2LCJzaW5nbGUiOlsxMDAsMCwwLDAsNTAsMF0sInRocmVlX29mX2Ffa2luZCI6WzEwMDAsMjAwLDMwMCw0MDAsNTAwLDYwMF0sImZvdXJfb2ZfYV9raW5kIjpbMTAwMCwxMDAwLDEwMDAsMTAwMCwxMDAwLDEwMDBdLCJzaXhfb2ZfYV9raW5kIjpbMzAwMCwzMDAwLDMwMDAsMzAwMCwzMDAwLDMwMDBdLCJ0aHJlZV9wYWlycyI6MTUwMCwicmVwZWF0ZWRfcGFpcnMiOnRydWUsInJ1biI6MjUwMCwidGFyZ2V0Ijo1MDAsIm1pbmltdW1fYmFuayI6MzAwLCJleGFjdF90YXJnZXQiOnRydWUsImZhcmtsZV9zdHJlYWsiOjN9.eyJpZCI6IjVkNDE0MDJhYmM0YjJhNzZiOTcxOWQ5MTEwMTdjNTkyIiwiZGljZV9zb3VyY2UiOiJtYW51YWwiLCJwbGF5ZXJzIjpbeyJuYW1lIjoiQWRhIn0seyJuYW1lIjoiQm8ifV0sInN0ZXAiOjEsInR1cm4iOnsiZGljZSI6WzUsMSwyLDEsMywxXX19.7mVDruVzKrTU_8BhCqyVkQUCp-aC3llxwODqghBKrxM
                    actions:
                    - type: bank
                      keep: [5]
        '413':
          description: '- `body_too_large`: The body is over 1 MiB.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                body_too_large:
                  $ref: '#/components/examples/body_too_large'
        '415':
          description: '- `unsupported_media_type`: The body is labelled as something other than JSON.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unsupported_media_type:
                  $ref: '#/components/examples/unsupported_media_type'
        '422':
          description: |-
            - `invalid_request`: A field is missing, unknown, illegal or in the URL.
            - `invalid_state`: Not a state, damaged, or signed with a key that is not here.
            - `unsupported_version`: The state has a format that this release does not read.
            - `too_many_throws`: The request would roll over 5,000 times, or is as much work.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                a_misplaced_field:
                  summary: A misplaced field
                  value:
                    title: Unprocessable Content
                    status: 422
                    detail: '/actions/0/level: Unknown field "level". The fields are: type, player, step,
                      keep, positions.'
                    code: invalid_request
                    errors:
                    - pointer: /actions/0/level
                      detail: 'Unknown field "level". The fields are: type, player, step, keep, positions.'
                  x-request:
                    state: v2.eyJkaWNlX2NvdW50Ijo2LCJzaW5nbGUiOlsxMDAsMCwwLDAsNTAsMF0sInRocmVlX29mX2Ffa2luZCI6WzEwMDAsMjAwLDMwMCw0MDAsNTAwLDYwMF0sImZvdXJfb2ZfYV9raW5kIjpbMTAwMCwxMDAwLDEwMDAsMTAwMCwxMDAwLDEwMDBdLCJzaXhfb2ZfYV9raW5kIjpbMzAwMCwzMDAwLDMwMDAsMzAwMCwzMDAwLDMwMDBdLCJ0aHJlZV9wYWlycyI6MTUwMCwicmVwZWF0ZWRfcGFpcnMiOnRydWUsInJ1biI6MjUwMCwidGFyZ2V0IjoxMDAwMCwiZmFya2xlX3N0cmVhayI6M30.eyJpZCI6IjVkNDE0MDJhYmM0YjJhNzZiOTcxOWQ5MTEwMTdjNTkyIiwiZGljZV9zb3VyY2UiOiJzZXJ2ZXIiLCJwbGF5ZXJzIjpbeyJuYW1lIjoiQWRhIn0seyJuYW1lIjoiQm8ifV0sInNlZWRfZGlnZXN0IjoiMjczNzEzNTMwOGRjMDk3NGU1M2IzMDQ4MThhMjY0OGE1MDQ0NTlkYTc4YmZhZjY0ODhjMmQ5ZjFmYzgxNzEzOCJ9.4LZ3_i5vKmqboH89GubpFChUykHz6Bt2-C16-HDUTpo
                    actions:
                    - type: bank
                      level: easy
                invalid_state:
                  $ref: '#/components/examples/invalid_state'
                unsupported_version:
                  $ref: '#/components/examples/unsupported_version'
                too_many_throws:
                  $ref: '#/components/examples/too_many_throws'
        '500':
          description: '- `internal_error`: A fault in the service.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '- `overloaded`: Too many long, large or waiting requests are under way. See `Retry-After`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                overloaded:
                  $ref: '#/components/examples/overloaded'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /advice:
    post:
      operationId: advisePosition
      tags: [Advice]
      summary: Advise on a position
      description: Ranks every legal roll and bank. With two or more `scores` that is by the chance to
        win, which for two players under rules with a solved table is right to within 1e-6.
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
              bank_or_roll:
                summary: Bank or roll
                value:
                  turn_points: 300
                  dice_left: 3
              late_in_a_game_of_rounds:
                summary: Late in a game of rounds
                value:
                  dice: [5, 5, 5, 2, 3, 4]
                  scores: [3000, 4500]
                  round: 9
                  seat: 0
                  rules:
                    preset: facebook
              a_final_round_of_three:
                summary: A final round of three
                value:
                  dice: [1, 2, 3, 4]
                  scores: [9900, 9950, 10000]
                  players_to_come: 1
                  rules:
                    preset: playmonster
              which_1_to_keep:
                summary: Which 1 to keep
                value:
                  dice: [1, 1, 2, 3, 4, 6]
                  loadouts: [[{weights: [10, 1, 1, 1, 1, 1]}]]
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
                    win_chances: [0.170041374635, 0.829958625365]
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
                    win_chances: null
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
                bank_or_roll:
                  summary: Bank or roll
                  value:
                    objective: points
                    win_chance: null
                    win_chances: null
                    expected_points: 332.169558848
                    actions:
                    - action:
                        type: roll
                      positions: []
                      win_chance: null
                      expected_points: 332.169558848
                      farkle_chance: 0.2777777777777778
                    - action:
                        type: bank
                      positions: []
                      win_chance: null
                      expected_points: 300.0
                      farkle_chance: 0.0
                late_in_a_game_of_rounds:
                  summary: Late in a game of rounds
                  value:
                    objective: estimate
                    win_chance: 0.063691858272
                    win_chances: [0.063691858272, 0.936308141728]
                    expected_points: 472.700042512
                    actions:
                    - action:
                        type: roll
                        keep: [5, 5, 5]
                      positions: [0, 1, 2]
                      win_chance: 0.063691858272
                      expected_points: 472.700042512
                      farkle_chance: 0.2777777777777778
                    - action:
                        type: roll
                        keep: [5]
                      positions: [0]
                      win_chance: 0.060862647625
                      expected_points: 363.387857639
                      farkle_chance: 0.07716049382716049
                    - action:
                        type: roll
                        keep: [5, 5]
                      positions: [0, 1]
                      win_chance: 0.052736912548
                      expected_points: 273.898316732
                      farkle_chance: 0.1574074074074074
                    - action:
                        type: bank
                        keep: [5, 5, 5]
                      positions: [0, 1, 2]
                      win_chance: 0.047297653297
                      expected_points: 500.0
                      farkle_chance: 0.0
                a_final_round_of_three:
                  summary: A final round of three
                  value:
                    objective: estimate
                    win_chance: 0.144375804948
                    win_chances: [0.144375804948, 0.833107955921, 0.022516239131]
                    expected_points: 205.487025623
                    actions:
                    - action:
                        type: roll
                        keep: [1]
                      positions: [0]
                      win_chance: 0.144375804948
                      expected_points: 205.487025623
                      farkle_chance: 0.2777777777777778
                    - action:
                        type: bank
                        keep: [1]
                      positions: [0]
                      win_chance: 0.0
                      expected_points: 100.0
                      farkle_chance: 0.0
                which_1_to_keep:
                  summary: Which 1 to keep
                  value:
                    objective: points
                    win_chance: null
                    win_chances: null
                    expected_points: 600.674072937
                    actions:
                    - action:
                        type: roll
                        keep: [1]
                        positions: [1]
                      positions: [1]
                      win_chance: null
                      expected_points: 600.674072937
                      farkle_chance: 0.030864197530864196
                    - action:
                        type: roll
                        keep: [1]
                        positions: [0]
                      positions: [0]
                      win_chance: null
                      expected_points: 417.315608021
                      farkle_chance: 0.07716049382716049
                    - action:
                        type: roll
                        keep: [1, 1]
                        positions: [0, 1]
                      positions: [0, 1]
                      win_chance: null
                      expected_points: 358.011003694
                      farkle_chance: 0.1574074074074074
                    - action:
                        type: bank
                        keep: [1, 1]
                        positions: [0, 1]
                      positions: [0, 1]
                      win_chance: null
                      expected_points: 200.0
                      farkle_chance: 0.0
                    - action:
                        type: bank
                        keep: [1]
                        positions: [0]
                      positions: [0]
                      win_chance: null
                      expected_points: 100.0
                      farkle_chance: 0.0
        '400':
          description: |-
            - `malformed_json`: The body is not JSON, or has a name twice in one object.
            - `bad_header`: The Host header is impossible.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                malformed_json:
                  $ref: '#/components/examples/malformed_json'
                bad_header:
                  $ref: '#/components/examples/bad_header'
        '408':
          description: '- `request_timeout`: The body was not complete in 10 seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                request_timeout:
                  $ref: '#/components/examples/request_timeout'
        '413':
          description: '- `body_too_large`: The body is over 1 MiB.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                body_too_large:
                  $ref: '#/components/examples/body_too_large'
        '415':
          description: '- `unsupported_media_type`: The body is labelled as something other than JSON.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unsupported_media_type:
                  $ref: '#/components/examples/unsupported_media_type'
        '422':
          description: |-
            - `invalid_request`: A field is missing, unknown, illegal or in the URL.
            - `too_many_throws`: The request would roll over 5,000 times, or is as much work.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                a_score_that_has_already_won:
                  summary: A score that has already won
                  value:
                    title: Unprocessable Content
                    status: 422
                    detail: '/scores/1: A score must be below the target, 10000.'
                    code: invalid_request
                    errors:
                    - pointer: /scores/1
                      detail: A score must be below the target, 10000.
                  x-request:
                    scores: [0, 10000]
                too_many_throws:
                  $ref: '#/components/examples/too_many_throws'
        '500':
          description: '- `internal_error`: A fault in the service.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '- `overloaded`: Too many long, large or waiting requests are under way. See `Retry-After`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                overloaded:
                  $ref: '#/components/examples/overloaded'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /games/advice:
    post:
      operationId: adviseGame
      tags: [Advice]
      summary: Advise the player who is up
      description: As `/advice`, with the position read from the game.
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
                  state: v2.eyJkaWNlX2NvdW50Ijo2LCJzaW5nbGUiOlsxMDAsMCwwLDAsNTAsMF0sInRocmVlX29mX2Ffa2luZCI6WzEwMDAsMjAwLDMwMCw0MDAsNTAwLDYwMF0sImZvdXJfb2ZfYV9raW5kIjpbMTAwMCwxMDAwLDEwMDAsMTAwMCwxMDAwLDEwMDBdLCJzaXhfb2ZfYV9raW5kIjpbMzAwMCwzMDAwLDMwMDAsMzAwMCwzMDAwLDMwMDBdLCJ0aHJlZV9wYWlycyI6MTUwMCwicmVwZWF0ZWRfcGFpcnMiOnRydWUsInJ1biI6MjUwMCwidGFyZ2V0IjoxMDAwMCwiZmFya2xlX3N0cmVhayI6M30.eyJpZCI6IjVkNDE0MDJhYmM0YjJhNzZiOTcxOWQ5MTEwMTdjNTkyIiwiZGljZV9zb3VyY2UiOiJzZXJ2ZXIiLCJwbGF5ZXJzIjpbeyJuYW1lIjoiQWRhIn0seyJuYW1lIjoiQm8ifV0sInN0ZXAiOjEsInR1cm4iOnsiZGljZSI6WzYsMyw0LDUsMyw1XX0sInNlZWRfZGlnZXN0IjoiMjczNzEzNTMwOGRjMDk3NGU1M2IzMDQ4MThhMjY0OGE1MDQ0NTlkYTc4YmZhZjY0ODhjMmQ5ZjFmYzgxNzEzOCJ9.l_qR5GsM5qr3GSWaTU_utqeHTVqSJc7vEuZDqIO9M2g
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
                    win_chances: [0.507328230631, 0.492671769369]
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
            - `malformed_json`: The body is not JSON, or has a name twice in one object.
            - `bad_header`: The Host header is impossible.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                malformed_json:
                  $ref: '#/components/examples/malformed_json'
                bad_header:
                  $ref: '#/components/examples/bad_header'
        '408':
          description: '- `request_timeout`: The body was not complete in 10 seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                request_timeout:
                  $ref: '#/components/examples/request_timeout'
        '409':
          description: '- `game_over`: The game is finished.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                after_the_end:
                  summary: After the end
                  value:
                    title: Conflict
                    status: 409
                    detail: The game is over. Start a new one.
                    code: game_over
                  x-request:
                    state: v2.eyJkaWNlX2NvdW50Ijo2LCJzaW5nbGUiOlsxMDAsMCwwLDAsNTAsMF0sInRocmVlX29mX2Ffa2luZCI6WzEwMDAsMjAwLDMwMCw0MDAsNTAwLDYwMF0sImZvdXJfb2ZfYV9raW5kIjpbMTAwMCwxMDAwLDEwMDAsMTAwMCwxMDAwLDEwMDBdLCJzaXhfb2ZfYV9raW5kIjpbMzAwMCwzMDAwLDMwMDAsMzAwMCwzMDAwLDMwMDBdLCJ0aHJlZV9wYWlycyI6MTUwMCwicmVwZWF0ZWRfcGFpcnMiOnRydWUsInJ1biI6MjUwMCwidGFyZ2V0IjoxMDAwMCwiZmFya2xlX3N0cmVhayI6M30.eyJpZCI6IjVkNDE0MDJhYmM0YjJhNzZiOTcxOWQ5MTEwMTdjNTkyIiwiZGljZV9zb3VyY2UiOiJtYW51YWwiLCJwbGF5ZXJzIjpbeyJuYW1lIjoiQWRhIiwic2NvcmUiOjEwMDAwLCJvbl9ib2FyZCI6dHJ1ZSwidHVybnMiOjEsInNpbmNlIjoxfSx7Im5hbWUiOiJCbyJ9XSwic3RlcCI6MSwid2lubmVyIjowLCJmaW5pc2hlZCI6dHJ1ZX0.123VQ-0sSzx1S_u4E3DyqD9D6N8FUk1LoSTy-LoLeUA
        '413':
          description: '- `body_too_large`: The body is over 1 MiB.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                body_too_large:
                  $ref: '#/components/examples/body_too_large'
        '415':
          description: '- `unsupported_media_type`: The body is labelled as something other than JSON.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unsupported_media_type:
                  $ref: '#/components/examples/unsupported_media_type'
        '422':
          description: |-
            - `invalid_request`: A field is missing, unknown, illegal or in the URL.
            - `invalid_state`: Not a state, damaged, or signed with a key that is not here.
            - `unsupported_version`: The state has a format that this release does not read.
            - `too_many_throws`: The request would roll over 5,000 times, or is as much work.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                no_state:
                  summary: No state
                  value:
                    title: Unprocessable Content
                    status: 422
                    detail: '/state: This field is required. A game''s `state`, unchanged.'
                    code: invalid_request
                    errors:
                    - pointer: /state
                      detail: This field is required. A game's `state`, unchanged.
                  x-request: {}
                invalid_state:
                  $ref: '#/components/examples/invalid_state'
                unsupported_version:
                  $ref: '#/components/examples/unsupported_version'
                too_many_throws:
                  $ref: '#/components/examples/too_many_throws'
        '500':
          description: '- `internal_error`: A fault in the service.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '- `overloaded`: Too many long, large or waiting requests are under way. See `Retry-After`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                overloaded:
                  $ref: '#/components/examples/overloaded'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /strategy:
    post:
      operationId: getStrategy
      tags: [Advice]
      summary: Plan a whole turn
      description: For each number of dice left, the turn totals at which `/advice` says to bank. It is
        for fair dice and no open triple.
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/StrategyRequest'
            examples:
              close_to_the_end:
                summary: Close to the end
                value:
                  scores: [9000, 9500]
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Strategy'
              examples:
                close_to_the_end:
                  summary: Close to the end
                  value:
                    objective: win
                    by_dice:
                    - dice: 1
                      bank:
                      - low: 1000
                        high: null
                    - dice: 2
                      bank:
                      - low: 800
                        high: 850
                      - low: 1000
                        high: null
                    - dice: 3
                      bank:
                      - low: 750
                        high: 750
                      - low: 1000
                        high: null
                    - dice: 4
                      bank:
                      - low: 1000
                        high: null
                    - dice: 5
                      bank:
                      - low: 1000
                        high: null
                    - dice: 6
                      bank:
                      - low: 1000
                        high: null
        '400':
          description: |-
            - `malformed_json`: The body is not JSON, or has a name twice in one object.
            - `bad_header`: The Host header is impossible.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                malformed_json:
                  $ref: '#/components/examples/malformed_json'
                bad_header:
                  $ref: '#/components/examples/bad_header'
        '408':
          description: '- `request_timeout`: The body was not complete in 10 seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                request_timeout:
                  $ref: '#/components/examples/request_timeout'
        '413':
          description: '- `body_too_large`: The body is over 1 MiB.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                body_too_large:
                  $ref: '#/components/examples/body_too_large'
        '415':
          description: '- `unsupported_media_type`: The body is labelled as something other than JSON.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unsupported_media_type:
                  $ref: '#/components/examples/unsupported_media_type'
        '422':
          description: |-
            - `invalid_request`: A field is missing, unknown, illegal or in the URL.
            - `too_many_throws`: The request would roll over 5,000 times, or is as much work.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                no_round:
                  summary: No round
                  value:
                    title: Unprocessable Content
                    status: 422
                    detail: '/round: Under `rounds`, the best move depends on it. Send the round, from
                      1, and `seat`.'
                    code: invalid_request
                    errors:
                    - pointer: /round
                      detail: Under `rounds`, the best move depends on it. Send the round, from 1, and
                        `seat`.
                  x-request:
                    scores: [3000, 4500]
                    rules:
                      preset: facebook
                too_many_throws:
                  $ref: '#/components/examples/too_many_throws'
        '500':
          description: '- `internal_error`: A fault in the service.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '- `overloaded`: Too many long, large or waiting requests are under way. See `Retry-After`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                overloaded:
                  $ref: '#/components/examples/overloaded'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /games/review:
    post:
      operationId: reviewGame
      tags: [Advice]
      summary: Review a game
      description: Send the game's first `state`, and the `actions` of every reply since. It gives each
        seat's chance after each turn, what each decision cost, and each player's luck.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ReviewRequest'
            examples:
              one_timid_turn:
                summary: One timid turn
                value:
                  state: v2.eyJkaWNlX2NvdW50Ijo2LCJzaW5nbGUiOlsxMDAsMCwwLDAsNTAsMF0sInRocmVlX29mX2Ffa2luZCI6WzEwMDAsMjAwLDMwMCw0MDAsNTAwLDYwMF0sImZvdXJfb2ZfYV9raW5kIjpbMTAwMCwxMDAwLDEwMDAsMTAwMCwxMDAwLDEwMDBdLCJzaXhfb2ZfYV9raW5kIjpbMzAwMCwzMDAwLDMwMDAsMzAwMCwzMDAwLDMwMDBdLCJ0aHJlZV9wYWlycyI6MTUwMCwicmVwZWF0ZWRfcGFpcnMiOnRydWUsInJ1biI6MjUwMCwidGFyZ2V0IjoxMDAwMCwiZmFya2xlX3N0cmVhayI6M30.eyJpZCI6IjVkNDE0MDJhYmM0YjJhNzZiOTcxOWQ5MTEwMTdjNTkyIiwiZGljZV9zb3VyY2UiOiJzZXJ2ZXIiLCJwbGF5ZXJzIjpbeyJuYW1lIjoiQWRhIn0seyJuYW1lIjoiQm8ifV0sInNlZWRfZGlnZXN0IjoiMjczNzEzNTMwOGRjMDk3NGU1M2IzMDQ4MThhMjY0OGE1MDQ0NTlkYTc4YmZhZjY0ODhjMmQ5ZjFmYzgxNzEzOCJ9.4LZ3_i5vKmqboH89GubpFChUykHz6Bt2-C16-HDUTpo
                  actions:
                  - type: roll
                  - type: bank
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ReviewReply'
              examples:
                one_timid_turn:
                  summary: One timid turn
                  value:
                    state: v2.eyJkaWNlX2NvdW50Ijo2LCJzaW5nbGUiOlsxMDAsMCwwLDAsNTAsMF0sInRocmVlX29mX2Ffa2luZCI6WzEwMDAsMjAwLDMwMCw0MDAsNTAwLDYwMF0sImZvdXJfb2ZfYV9raW5kIjpbMTAwMCwxMDAwLDEwMDAsMTAwMCwxMDAwLDEwMDBdLCJzaXhfb2ZfYV9raW5kIjpbMzAwMCwzMDAwLDMwMDAsMzAwMCwzMDAwLDMwMDBdLCJ0aHJlZV9wYWlycyI6MTUwMCwicmVwZWF0ZWRfcGFpcnMiOnRydWUsInJ1biI6MjUwMCwidGFyZ2V0IjoxMDAwMCwiZmFya2xlX3N0cmVhayI6M30.eyJpZCI6IjVkNDE0MDJhYmM0YjJhNzZiOTcxOWQ5MTEwMTdjNTkyIiwiZGljZV9zb3VyY2UiOiJzZXJ2ZXIiLCJwbGF5ZXJzIjpbeyJuYW1lIjoiQWRhIiwic2NvcmUiOjEwMCwib25fYm9hcmQiOnRydWUsInR1cm5zIjoxLCJzaW5jZSI6Mn0seyJuYW1lIjoiQm8ifV0sInN0ZXAiOjIsImN1cnJlbnQiOjEsInNlZWRfZGlnZXN0IjoiMjczNzEzNTMwOGRjMDk3NGU1M2IzMDQ4MThhMjY0OGE1MDQ0NTlkYTc4YmZhZjY0ODhjMmQ5ZjFmYzgxNzEzOCJ9.QW_d45FgNq6dqjchUgmfaPp4hdYYlS4LBdNNK2v8MEU
                    objective: win
                    win_chances: [0.53269587684, 0.46730412316]
                    turns:
                    - player: 0
                      ended: banked
                      points: 100
                      score: 100
                      win_chances: [0.478043160112, 0.521956839888]
                    decisions:
                    - index: 1
                      turn: 0
                      player: 0
                      dice: [6, 3, 4, 5, 3, 5]
                      turn_points: 0
                      action:
                        type: bank
                        keep: [5, 5]
                      best:
                        type: roll
                        keep: [5]
                      win_chance_lost: 0.029285070519
                      expected_points_lost: 268.101181933
                      grade: blunder
                      hand: null
                      triple: null
                      offer: null
                    players:
                    - turns: 1
                      farkles: 0
                      hot_dice: 0
                      best_turn: 100
                      points_banked: 100
                      win_chance_lost: 0.029285070519
                      expected_points_lost: 268.101181933
                      luck: -0.025367646209000005
                      luck_points: -234.47786761299994
                    - turns: 0
                      farkles: 0
                      hot_dice: 0
                      best_turn: 0
                      points_banked: 0
                      win_chance_lost: 0.0
                      expected_points_lost: 0.0
                      luck: 0.0
                      luck_points: 0.0
                    actions_left: 0
        '400':
          description: |-
            - `malformed_json`: The body is not JSON, or has a name twice in one object.
            - `bad_header`: The Host header is impossible.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                malformed_json:
                  $ref: '#/components/examples/malformed_json'
                bad_header:
                  $ref: '#/components/examples/bad_header'
        '408':
          description: '- `request_timeout`: The body was not complete in 10 seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                request_timeout:
                  $ref: '#/components/examples/request_timeout'
        '409':
          description: |-
            - `stale_step`: `step` is not the game's.
            - `game_over`: The game is finished.
            - `not_your_turn`: `player` is not up.
            - `wrong_dice_source`: The action, or its `dice`, is for the other source.
            - `too_late`: `join`, `set_score` or `come_back`, too near the end.
            - `bad_seat`: That seat cannot do this now, or the table is full.
            - `no_offer`: A roll with `piggyback`, and no offer to take.
            - `nothing_to_keep`: A bank or a `keep` with no dice on the table.
            - `keep_required`: A roll with dice on the table and no `keep`.
            - `illegal_keep`: Dice that were not thrown, or are not a legal choice.
            - `over_target`: A keep that would pass an exact target.
            - `ambiguous_keep`: A roll whose `keep` fits unlike dice. Send one of `ways`.
            - `wrong_dice`: Manual `dice` are missing, too few or too many, or not on the dice.
            - `must_roll`: A bank on forced hot dice, or of a triple that must be rolled on.
            - `below_minimum`: A bank under the opening score or the minimum, or one that does not beat the last.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                sent_twice:
                  summary: Sent twice
                  value:
                    title: Conflict
                    status: 409
                    detail: This action is for step 0, and the game is at step 1. Look at the game again
                      before you move.
                    code: stale_step
                    errors:
                    - pointer: /actions/0
                      detail: This action is for step 0, and the game is at step 1. Look at the game again
                        before you move.
                  x-request:
                    state: v2.eyJkaWNlX2NvdW50Ijo2LCJzaW5nbGUiOlsxMDAsMCwwLDAsNTAsMF0sInRocmVlX29mX2Ffa2luZCI6WzEwMDAsMjAwLDMwMCw0MDAsNTAwLDYwMF0sImZvdXJfb2ZfYV9raW5kIjpbMTAwMCwxMDAwLDEwMDAsMTAwMCwxMDAwLDEwMDBdLCJzaXhfb2ZfYV9raW5kIjpbMzAwMCwzMDAwLDMwMDAsMzAwMCwzMDAwLDMwMDBdLCJ0aHJlZV9wYWlycyI6MTUwMCwicmVwZWF0ZWRfcGFpcnMiOnRydWUsInJ1biI6MjUwMCwidGFyZ2V0IjoxMDAwMCwiZmFya2xlX3N0cmVhayI6M30.eyJpZCI6IjVkNDE0MDJhYmM0YjJhNzZiOTcxOWQ5MTEwMTdjNTkyIiwiZGljZV9zb3VyY2UiOiJzZXJ2ZXIiLCJwbGF5ZXJzIjpbeyJuYW1lIjoiQWRhIn0seyJuYW1lIjoiQm8ifV0sInN0ZXAiOjEsInR1cm4iOnsiZGljZSI6WzYsMyw0LDUsMyw1XX0sInNlZWRfZGlnZXN0IjoiMjczNzEzNTMwOGRjMDk3NGU1M2IzMDQ4MThhMjY0OGE1MDQ0NTlkYTc4YmZhZjY0ODhjMmQ5ZjFmYzgxNzEzOCJ9.l_qR5GsM5qr3GSWaTU_utqeHTVqSJc7vEuZDqIO9M2g
                    actions:
                    - type: roll
                      step: 0
                after_the_end:
                  summary: After the end
                  value:
                    title: Conflict
                    status: 409
                    detail: The game is over. Start a new one.
                    code: game_over
                    errors:
                    - pointer: /actions/0
                      detail: The game is over. Start a new one.
                  x-request:
                    state: v2.eyJkaWNlX2NvdW50Ijo2LCJzaW5nbGUiOlsxMDAsMCwwLDAsNTAsMF0sInRocmVlX29mX2Ffa2luZCI6WzEwMDAsMjAwLDMwMCw0MDAsNTAwLDYwMF0sImZvdXJfb2ZfYV9raW5kIjpbMTAwMCwxMDAwLDEwMDAsMTAwMCwxMDAwLDEwMDBdLCJzaXhfb2ZfYV9raW5kIjpbMzAwMCwzMDAwLDMwMDAsMzAwMCwzMDAwLDMwMDBdLCJ0aHJlZV9wYWlycyI6MTUwMCwicmVwZWF0ZWRfcGFpcnMiOnRydWUsInJ1biI6MjUwMCwidGFyZ2V0IjoxMDAwMCwiZmFya2xlX3N0cmVhayI6M30.eyJpZCI6IjVkNDE0MDJhYmM0YjJhNzZiOTcxOWQ5MTEwMTdjNTkyIiwiZGljZV9zb3VyY2UiOiJtYW51YWwiLCJwbGF5ZXJzIjpbeyJuYW1lIjoiQWRhIiwic2NvcmUiOjEwMDAwLCJvbl9ib2FyZCI6dHJ1ZSwidHVybnMiOjEsInNpbmNlIjoxfSx7Im5hbWUiOiJCbyJ9XSwic3RlcCI6MSwid2lubmVyIjowLCJmaW5pc2hlZCI6dHJ1ZX0.123VQ-0sSzx1S_u4E3DyqD9D6N8FUk1LoSTy-LoLeUA
                    actions:
                    - type: pass
                out_of_turn:
                  summary: Out of turn
                  value:
                    title: Conflict
                    status: 409
                    detail: Seat 0 is up, not seat 1.
                    code: not_your_turn
                    errors:
                    - pointer: /actions/0
                      detail: Seat 0 is up, not seat 1.
                  x-request:
                    state: v2.eyJkaWNlX2NvdW50Ijo2LCJzaW5nbGUiOlsxMDAsMCwwLDAsNTAsMF0sInRocmVlX29mX2Ffa2luZCI6WzEwMDAsMjAwLDMwMCw0MDAsNTAwLDYwMF0sImZvdXJfb2ZfYV9raW5kIjpbMTAwMCwxMDAwLDEwMDAsMTAwMCwxMDAwLDEwMDBdLCJzaXhfb2ZfYV9raW5kIjpbMzAwMCwzMDAwLDMwMDAsMzAwMCwzMDAwLDMwMDBdLCJ0aHJlZV9wYWlycyI6MTUwMCwicmVwZWF0ZWRfcGFpcnMiOnRydWUsInJ1biI6MjUwMCwidGFyZ2V0IjoxMDAwMCwiZmFya2xlX3N0cmVhayI6M30.eyJpZCI6IjVkNDE0MDJhYmM0YjJhNzZiOTcxOWQ5MTEwMTdjNTkyIiwiZGljZV9zb3VyY2UiOiJzZXJ2ZXIiLCJwbGF5ZXJzIjpbeyJuYW1lIjoiQWRhIn0seyJuYW1lIjoiQm8ifV0sInNlZWRfZGlnZXN0IjoiMjczNzEzNTMwOGRjMDk3NGU1M2IzMDQ4MThhMjY0OGE1MDQ0NTlkYTc4YmZhZjY0ODhjMmQ5ZjFmYzgxNzEzOCJ9.4LZ3_i5vKmqboH89GubpFChUykHz6Bt2-C16-HDUTpo
                    actions:
                    - type: roll
                      player: 1
                real_dice_in_a_game_of_server_dice:
                  summary: Real dice in a game of server dice
                  value:
                    title: Conflict
                    status: 409
                    detail: 'Sending `dice` is only for a game created with "dice_source": "manual".'
                    code: wrong_dice_source
                    errors:
                    - pointer: /actions/0
                      detail: 'Sending `dice` is only for a game created with "dice_source": "manual".'
                  x-request:
                    state: v2.eyJkaWNlX2NvdW50Ijo2LCJzaW5nbGUiOlsxMDAsMCwwLDAsNTAsMF0sInRocmVlX29mX2Ffa2luZCI6WzEwMDAsMjAwLDMwMCw0MDAsNTAwLDYwMF0sImZvdXJfb2ZfYV9raW5kIjpbMTAwMCwxMDAwLDEwMDAsMTAwMCwxMDAwLDEwMDBdLCJzaXhfb2ZfYV9raW5kIjpbMzAwMCwzMDAwLDMwMDAsMzAwMCwzMDAwLDMwMDBdLCJ0aHJlZV9wYWlycyI6MTUwMCwicmVwZWF0ZWRfcGFpcnMiOnRydWUsInJ1biI6MjUwMCwidGFyZ2V0IjoxMDAwMCwiZmFya2xlX3N0cmVhayI6M30.eyJpZCI6IjVkNDE0MDJhYmM0YjJhNzZiOTcxOWQ5MTEwMTdjNTkyIiwiZGljZV9zb3VyY2UiOiJzZXJ2ZXIiLCJwbGF5ZXJzIjpbeyJuYW1lIjoiQWRhIn0seyJuYW1lIjoiQm8ifV0sInNlZWRfZGlnZXN0IjoiMjczNzEzNTMwOGRjMDk3NGU1M2IzMDQ4MThhMjY0OGE1MDQ0NTlkYTc4YmZhZjY0ODhjMmQ5ZjFmYzgxNzEzOCJ9.4LZ3_i5vKmqboH89GubpFChUykHz6Bt2-C16-HDUTpo
                    actions:
                    - type: roll
                      dice: [5, 1, 2, 1, 3, 1]
                joining_a_final_round:
                  summary: Joining a final round
                  value:
                    title: Conflict
                    status: 409
                    detail: Nobody can join once the final round has begun.
                    code: too_late
                    errors:
                    - pointer: /actions/0
                      detail: Nobody can join once the final round has begun.
                  x-request:
                    state: v2.eyJkaWNlX2NvdW50Ijo2LCJzaW5nbGUiOlsxMDAsMCwwLDAsNTAsMF0sInRocmVlX29mX2Ffa2luZCI6WzEwMDAsMjAwLDMwMCw0MDAsNTAwLDYwMF0sImZvdXJfb2ZfYV9raW5kIjpbMTAwMCwxMDAwLDEwMDAsMTAwMCwxMDAwLDEwMDBdLCJzaXhfb2ZfYV9raW5kIjpbMzAwMCwzMDAwLDMwMDAsMzAwMCwzMDAwLDMwMDBdLCJ0aHJlZV9wYWlycyI6MTUwMCwicmVwZWF0ZWRfcGFpcnMiOnRydWUsInJ1biI6MjUwMCwidGFyZ2V0IjoxMDAwMCwiZmluYWxfcm91bmQiOnRydWUsImZhcmtsZV9zdHJlYWsiOjN9.eyJpZCI6IjVkNDE0MDJhYmM0YjJhNzZiOTcxOWQ5MTEwMTdjNTkyIiwiZGljZV9zb3VyY2UiOiJtYW51YWwiLCJwbGF5ZXJzIjpbeyJuYW1lIjoiQWRhIiwic2NvcmUiOjEwMDAwLCJvbl9ib2FyZCI6dHJ1ZSwidHVybnMiOjEsInNpbmNlIjoxfSx7Im5hbWUiOiJCbyJ9XSwic3RlcCI6MSwiY3VycmVudCI6MSwiY2xvc2VyIjowfQ.BRcaVxeWb7eDmsoHOzTz51GX_sXbZW-lCheowwu4AmU
                    actions:
                    - type: join
                      name: Cy
                an_empty_seat:
                  summary: An empty seat
                  value:
                    title: Conflict
                    status: 409
                    detail: Nobody is playing in seat 2. The active seats are [0, 1].
                    code: bad_seat
                    errors:
                    - pointer: /actions/0
                      detail: Nobody is playing in seat 2. The active seats are [0, 1].
                  x-request:
                    state: v2.eyJkaWNlX2NvdW50Ijo2LCJzaW5nbGUiOlsxMDAsMCwwLDAsNTAsMF0sInRocmVlX29mX2Ffa2luZCI6WzEwMDAsMjAwLDMwMCw0MDAsNTAwLDYwMF0sImZvdXJfb2ZfYV9raW5kIjpbMTAwMCwxMDAwLDEwMDAsMTAwMCwxMDAwLDEwMDBdLCJzaXhfb2ZfYV9raW5kIjpbMzAwMCwzMDAwLDMwMDAsMzAwMCwzMDAwLDMwMDBdLCJ0aHJlZV9wYWlycyI6MTUwMCwicmVwZWF0ZWRfcGFpcnMiOnRydWUsInJ1biI6MjUwMCwidGFyZ2V0IjoxMDAwMCwiZmFya2xlX3N0cmVhayI6M30.eyJpZCI6IjVkNDE0MDJhYmM0YjJhNzZiOTcxOWQ5MTEwMTdjNTkyIiwiZGljZV9zb3VyY2UiOiJzZXJ2ZXIiLCJwbGF5ZXJzIjpbeyJuYW1lIjoiQWRhIn0seyJuYW1lIjoiQm8ifV0sInNlZWRfZGlnZXN0IjoiMjczNzEzNTMwOGRjMDk3NGU1M2IzMDQ4MThhMjY0OGE1MDQ0NTlkYTc4YmZhZjY0ODhjMmQ5ZjFmYzgxNzEzOCJ9.4LZ3_i5vKmqboH89GubpFChUykHz6Bt2-C16-HDUTpo
                    actions:
                    - type: leave
                      seat: 2
                nothing_to_take_over:
                  summary: Nothing to take over
                  value:
                    title: Conflict
                    status: 409
                    detail: 'There is no turn to take over: `turn.offer` is null. Leave `piggyback` out.'
                    code: no_offer
                    errors:
                    - pointer: /actions/0
                      detail: 'There is no turn to take over: `turn.offer` is null. Leave `piggyback`
                        out.'
                  x-request:
                    state: v2.eyJkaWNlX2NvdW50Ijo2LCJzaW5nbGUiOlsxMDAsMCwwLDAsNTAsMF0sInRocmVlX29mX2Ffa2luZCI6WzEwMDAsMjAwLDMwMCw0MDAsNTAwLDYwMF0sImZvdXJfb2ZfYV9raW5kIjpbMTAwMCwxMDAwLDEwMDAsMTAwMCwxMDAwLDEwMDBdLCJzaXhfb2ZfYV9raW5kIjpbMzAwMCwzMDAwLDMwMDAsMzAwMCwzMDAwLDMwMDBdLCJ0aHJlZV9wYWlycyI6MTUwMCwicmVwZWF0ZWRfcGFpcnMiOnRydWUsInJ1biI6MjUwMCwidGFyZ2V0IjoxMDAwMCwiZmFya2xlX3N0cmVhayI6M30.eyJpZCI6IjVkNDE0MDJhYmM0YjJhNzZiOTcxOWQ5MTEwMTdjNTkyIiwiZGljZV9zb3VyY2UiOiJzZXJ2ZXIiLCJwbGF5ZXJzIjpbeyJuYW1lIjoiQWRhIn0seyJuYW1lIjoiQm8ifV0sInNlZWRfZGlnZXN0IjoiMjczNzEzNTMwOGRjMDk3NGU1M2IzMDQ4MThhMjY0OGE1MDQ0NTlkYTc4YmZhZjY0ODhjMmQ5ZjFmYzgxNzEzOCJ9.4LZ3_i5vKmqboH89GubpFChUykHz6Bt2-C16-HDUTpo
                    actions:
                    - type: roll
                      piggyback: true
                banking_before_a_roll:
                  summary: Banking before a roll
                  value:
                    title: Conflict
                    status: 409
                    detail: No dice are on the table. Start the turn with a roll that keeps nothing.
                    code: nothing_to_keep
                    errors:
                    - pointer: /actions/0
                      detail: No dice are on the table. Start the turn with a roll that keeps nothing.
                  x-request:
                    state: v2.eyJkaWNlX2NvdW50Ijo2LCJzaW5nbGUiOlsxMDAsMCwwLDAsNTAsMF0sInRocmVlX29mX2Ffa2luZCI6WzEwMDAsMjAwLDMwMCw0MDAsNTAwLDYwMF0sImZvdXJfb2ZfYV9raW5kIjpbMTAwMCwxMDAwLDEwMDAsMTAwMCwxMDAwLDEwMDBdLCJzaXhfb2ZfYV9raW5kIjpbMzAwMCwzMDAwLDMwMDAsMzAwMCwzMDAwLDMwMDBdLCJ0aHJlZV9wYWlycyI6MTUwMCwicmVwZWF0ZWRfcGFpcnMiOnRydWUsInJ1biI6MjUwMCwidGFyZ2V0IjoxMDAwMCwiZmFya2xlX3N0cmVhayI6M30.eyJpZCI6IjVkNDE0MDJhYmM0YjJhNzZiOTcxOWQ5MTEwMTdjNTkyIiwiZGljZV9zb3VyY2UiOiJzZXJ2ZXIiLCJwbGF5ZXJzIjpbeyJuYW1lIjoiQWRhIn0seyJuYW1lIjoiQm8ifV0sInNlZWRfZGlnZXN0IjoiMjczNzEzNTMwOGRjMDk3NGU1M2IzMDQ4MThhMjY0OGE1MDQ0NTlkYTc4YmZhZjY0ODhjMmQ5ZjFmYzgxNzEzOCJ9.4LZ3_i5vKmqboH89GubpFChUykHz6Bt2-C16-HDUTpo
                    actions:
                    - type: bank
                rolling_without_keeping:
                  summary: Rolling without keeping
                  value:
                    title: Conflict
                    status: 409
                    detail: 'Keep some dice before rolling again, such as "keep": [5, 5].'
                    code: keep_required
                    errors:
                    - pointer: /actions/0
                      detail: 'Keep some dice before rolling again, such as "keep": [5, 5].'
                  x-request:
                    state: v2.eyJkaWNlX2NvdW50Ijo2LCJzaW5nbGUiOlsxMDAsMCwwLDAsNTAsMF0sInRocmVlX29mX2Ffa2luZCI6WzEwMDAsMjAwLDMwMCw0MDAsNTAwLDYwMF0sImZvdXJfb2ZfYV9raW5kIjpbMTAwMCwxMDAwLDEwMDAsMTAwMCwxMDAwLDEwMDBdLCJzaXhfb2ZfYV9raW5kIjpbMzAwMCwzMDAwLDMwMDAsMzAwMCwzMDAwLDMwMDBdLCJ0aHJlZV9wYWlycyI6MTUwMCwicmVwZWF0ZWRfcGFpcnMiOnRydWUsInJ1biI6MjUwMCwidGFyZ2V0IjoxMDAwMCwiZmFya2xlX3N0cmVhayI6M30.eyJpZCI6IjVkNDE0MDJhYmM0YjJhNzZiOTcxOWQ5MTEwMTdjNTkyIiwiZGljZV9zb3VyY2UiOiJzZXJ2ZXIiLCJwbGF5ZXJzIjpbeyJuYW1lIjoiQWRhIn0seyJuYW1lIjoiQm8ifV0sInN0ZXAiOjEsInR1cm4iOnsiZGljZSI6WzYsMyw0LDUsMyw1XX0sInNlZWRfZGlnZXN0IjoiMjczNzEzNTMwOGRjMDk3NGU1M2IzMDQ4MThhMjY0OGE1MDQ0NTlkYTc4YmZhZjY0ODhjMmQ5ZjFmYzgxNzEzOCJ9.l_qR5GsM5qr3GSWaTU_utqeHTVqSJc7vEuZDqIO9M2g
                    actions:
                    - type: roll
                a_die_that_does_not_score:
                  summary: A die that does not score
                  value:
                    title: Conflict
                    status: 409
                    detail: Every kept die must score, and [3] does not. Keeping [5, 5] scores the most.
                    code: illegal_keep
                    errors:
                    - pointer: /actions/0
                      detail: Every kept die must score, and [3] does not. Keeping [5, 5] scores the most.
                  x-request:
                    state: v2.eyJkaWNlX2NvdW50Ijo2LCJzaW5nbGUiOlsxMDAsMCwwLDAsNTAsMF0sInRocmVlX29mX2Ffa2luZCI6WzEwMDAsMjAwLDMwMCw0MDAsNTAwLDYwMF0sImZvdXJfb2ZfYV9raW5kIjpbMTAwMCwxMDAwLDEwMDAsMTAwMCwxMDAwLDEwMDBdLCJzaXhfb2ZfYV9raW5kIjpbMzAwMCwzMDAwLDMwMDAsMzAwMCwzMDAwLDMwMDBdLCJ0aHJlZV9wYWlycyI6MTUwMCwicmVwZWF0ZWRfcGFpcnMiOnRydWUsInJ1biI6MjUwMCwidGFyZ2V0IjoxMDAwMCwiZmFya2xlX3N0cmVhayI6M30.eyJpZCI6IjVkNDE0MDJhYmM0YjJhNzZiOTcxOWQ5MTEwMTdjNTkyIiwiZGljZV9zb3VyY2UiOiJzZXJ2ZXIiLCJwbGF5ZXJzIjpbeyJuYW1lIjoiQWRhIn0seyJuYW1lIjoiQm8ifV0sInN0ZXAiOjEsInR1cm4iOnsiZGljZSI6WzYsMyw0LDUsMyw1XX0sInNlZWRfZGlnZXN0IjoiMjczNzEzNTMwOGRjMDk3NGU1M2IzMDQ4MThhMjY0OGE1MDQ0NTlkYTc4YmZhZjY0ODhjMmQ5ZjFmYzgxNzEzOCJ9.l_qR5GsM5qr3GSWaTU_utqeHTVqSJc7vEuZDqIO9M2g
                    actions:
                    - type: bank
                      keep: [3]
                past_an_exact_target:
                  summary: Past an exact target
                  value:
                    title: Conflict
                    status: 409
                    detail: That makes a turn of 1000, and 500 lands on the target. Keep less.
                    code: over_target
                    errors:
                    - pointer: /actions/0
                      detail: That makes a turn of 1000, and 500 lands on the target. Keep less.
                  x-request:
                    state: v2.eyJkaWNlX2NvdW50Ijo2LCJzaW5nbGUiOlsxMDAsMCwwLDAsNTAsMF0sInRocmVlX29mX2Ffa2luZCI6WzEwMDAsMjAwLDMwMCw0MDAsNTAwLDYwMF0sImZvdXJfb2ZfYV9raW5kIjpbMTAwMCwxMDAwLDEwMDAsMTAwMCwxMDAwLDEwMDBdLCJzaXhfb2ZfYV9raW5kIjpbMzAwMCwzMDAwLDMwMDAsMzAwMCwzMDAwLDMwMDBdLCJ0aHJlZV9wYWlycyI6MTUwMCwicmVwZWF0ZWRfcGFpcnMiOnRydWUsInJ1biI6MjUwMCwidGFyZ2V0Ijo1MDAsIm1pbmltdW1fYmFuayI6MzAwLCJleGFjdF90YXJnZXQiOnRydWUsImZhcmtsZV9zdHJlYWsiOjN9.eyJpZCI6IjVkNDE0MDJhYmM0YjJhNzZiOTcxOWQ5MTEwMTdjNTkyIiwiZGljZV9zb3VyY2UiOiJtYW51YWwiLCJwbGF5ZXJzIjpbeyJuYW1lIjoiQWRhIn0seyJuYW1lIjoiQm8ifV0sInN0ZXAiOjEsInR1cm4iOnsiZGljZSI6WzUsMSwyLDEsMywxXX19.7mVDruVzKrTU_8BhCqyVkQUCp-aC3llxwODqghBKrxM
                    actions:
                    - type: bank
                      keep: [1, 1, 1]
                two_unlike_dice_show_that_face:
                  summary: Two unlike dice show that face
                  value:
                    title: Conflict
                    status: 409
                    detail: 'Unlike dice show [1]. Say which to keep, as `positions`: [0] or [2].'
                    code: ambiguous_keep
                    errors:
                    - pointer: /actions/0
                      detail: 'Unlike dice show [1]. Say which to keep, as `positions`: [0] or [2].'
                    ways: [[0], [2]]
                  x-request:
                    state: v2.eyJkaWNlX2NvdW50Ijo2LCJzaW5nbGUiOlsxMDAsMCwwLDAsNTAsMF0sInRocmVlX29mX2Ffa2luZCI6WzEwMDAsMjAwLDMwMCw0MDAsNTAwLDYwMF0sImZvdXJfb2ZfYV9raW5kIjpbMTAwMCwxMDAwLDEwMDAsMTAwMCwxMDAwLDEwMDBdLCJzaXhfb2ZfYV9raW5kIjpbMzAwMCwzMDAwLDMwMDAsMzAwMCwzMDAwLDMwMDBdLCJ0aHJlZV9wYWlycyI6MTUwMCwicmVwZWF0ZWRfcGFpcnMiOnRydWUsInJ1biI6MjUwMCwidGFyZ2V0IjoxMDAwMCwiZmFya2xlX3N0cmVhayI6M30.eyJpZCI6IjVkNDE0MDJhYmM0YjJhNzZiOTcxOWQ5MTEwMTdjNTkyIiwiZGljZV9zb3VyY2UiOiJtYW51YWwiLCJwbGF5ZXJzIjpbeyJuYW1lIjoiQWRhIiwibG9hZG91dCI6W3sid2VpZ2h0cyI6WzEwLDEsMSwxLDEsMV0sImpva2VyIjowfSx7IndlaWdodHMiOlsxLDEsMSwxLDEsMV0sImpva2VyIjowfSx7IndlaWdodHMiOlsxLDEsMSwxLDEsMV0sImpva2VyIjowfSx7IndlaWdodHMiOlsxLDEsMSwxLDEsMV0sImpva2VyIjowfSx7IndlaWdodHMiOlsxLDEsMSwxLDEsMV0sImpva2VyIjowfSx7IndlaWdodHMiOlsxLDEsMSwxLDEsMV0sImpva2VyIjowfV19LHsibmFtZSI6IkJvIn1dLCJzdGVwIjoxLCJ0dXJuIjp7ImRpY2UiOlsxLDIsMSwzLDMsNl0sImhhbmQiOlswLDEsMiwzLDQsNV19fQ.BuQGth5PO4Pg1JUxB0ZgjQWnme40xbZITnI_eSoqNcU
                    actions:
                    - type: roll
                      keep: [1]
                no_dice_sent:
                  summary: No dice sent
                  value:
                    title: Conflict
                    status: 409
                    detail: 'This roll throws 6 of the dice: send that many faces in `dice`.'
                    code: wrong_dice
                    errors:
                    - pointer: /actions/0
                      detail: 'This roll throws 6 of the dice: send that many faces in `dice`.'
                  x-request:
                    state: v2.eyJkaWNlX2NvdW50Ijo2LCJzaW5nbGUiOlsxMDAsMCwwLDAsNTAsMF0sInRocmVlX29mX2Ffa2luZCI6WzEwMDAsMjAwLDMwMCw0MDAsNTAwLDYwMF0sImZvdXJfb2ZfYV9raW5kIjpbMTAwMCwxMDAwLDEwMDAsMTAwMCwxMDAwLDEwMDBdLCJzaXhfb2ZfYV9raW5kIjpbMzAwMCwzMDAwLDMwMDAsMzAwMCwzMDAwLDMwMDBdLCJ0aHJlZV9wYWlycyI6MTUwMCwicmVwZWF0ZWRfcGFpcnMiOnRydWUsInJ1biI6MjUwMCwidGFyZ2V0IjoxMDAwMCwiZmFya2xlX3N0cmVhayI6M30.eyJpZCI6IjVkNDE0MDJhYmM0YjJhNzZiOTcxOWQ5MTEwMTdjNTkyIiwiZGljZV9zb3VyY2UiOiJtYW51YWwiLCJwbGF5ZXJzIjpbeyJuYW1lIjoiQWRhIn0seyJuYW1lIjoiQm8ifV19.h7QHec3CwnubuOyhfW3B5-FqOyeyAmZj2mEtWinH4pQ
                    actions:
                    - type: roll
                banking_forced_hot_dice:
                  summary: Banking forced hot dice
                  value:
                    title: Conflict
                    status: 409
                    detail: These rules forbid banking on hot dice. Roll again, or keep fewer dice.
                    code: must_roll
                    errors:
                    - pointer: /actions/0
                      detail: These rules forbid banking on hot dice. Roll again, or keep fewer dice.
                  x-request:
                    state: v2.eyJkaWNlX2NvdW50Ijo2LCJzaW5nbGUiOlsxMDAsMCwwLDAsNTAsMF0sInRocmVlX29mX2Ffa2luZCI6WzEwMDAsMjAwLDMwMCw0MDAsNTAwLDYwMF0sImZvdXJfb2ZfYV9raW5kIjpbMTAwMCwxMDAwLDEwMDAsMTAwMCwxMDAwLDEwMDBdLCJzaXhfb2ZfYV9raW5kIjpbMzAwMCwzMDAwLDMwMDAsMzAwMCwzMDAwLDMwMDBdLCJ0aHJlZV9wYWlycyI6MTUwMCwicmVwZWF0ZWRfcGFpcnMiOnRydWUsInJ1biI6MjUwMCwidGFyZ2V0IjoxMDAwMCwiZm9yY2VkX2hvdF9kaWNlIjp0cnVlLCJmYXJrbGVfc3RyZWFrIjozfQ.eyJpZCI6IjVkNDE0MDJhYmM0YjJhNzZiOTcxOWQ5MTEwMTdjNTkyIiwiZGljZV9zb3VyY2UiOiJtYW51YWwiLCJwbGF5ZXJzIjpbeyJuYW1lIjoiQWRhIn0seyJuYW1lIjoiQm8ifV0sInN0ZXAiOjEsInR1cm4iOnsiZGljZSI6WzEsMiwzLDQsNSw2XX19.6BMFv-aCmuyO9njENmNu6VFzz-yXpyxUl_uKsLKRrwc
                    actions:
                    - type: bank
                      keep: [1, 2, 3, 4, 5, 6]
                under_the_minimum:
                  summary: Under the minimum
                  value:
                    title: Conflict
                    status: 409
                    detail: This bank needs a turn of 300, and it has 50.
                    code: below_minimum
                    errors:
                    - pointer: /actions/0
                      detail: This bank needs a turn of 300, and it has 50.
                  x-request:
                    state: v2.eyJkaWNlX2NvdW50Ijo2LCJzaW5nbGUiOlsxMDAsMCwwLDAsNTAsMF0sInRocmVlX29mX2Ffa2luZCI6WzEwMDAsMjAwLDMwMCw0MDAsNTAwLDYwMF0sImZvdXJfb2ZfYV9raW5kIjpbMTAwMCwxMDAwLDEwMDAsMTAwMCwxMDAwLDEwMDBdLCJzaXhfb2ZfYV9raW5kIjpbMzAwMCwzMDAwLDMwMDAsMzAwMCwzMDAwLDMwMDBdLCJ0aHJlZV9wYWlycyI6MTUwMCwicmVwZWF0ZWRfcGFpcnMiOnRydWUsInJ1biI6MjUwMCwidGFyZ2V0Ijo1MDAsIm1pbmltdW1fYmFuayI6MzAwLCJleGFjdF90YXJnZXQiOnRydWUsImZhcmtsZV9zdHJlYWsiOjN9.eyJpZCI6IjVkNDE0MDJhYmM0YjJhNzZiOTcxOWQ5MTEwMTdjNTkyIiwiZGljZV9zb3VyY2UiOiJtYW51YWwiLCJwbGF5ZXJzIjpbeyJuYW1lIjoiQWRhIn0seyJuYW1lIjoiQm8ifV0sInN0ZXAiOjEsInR1cm4iOnsiZGljZSI6WzUsMSwyLDEsMywxXX19.7mVDruVzKrTU_8BhCqyVkQUCp-aC3llxwODqghBKrxM
                    actions:
                    - type: bank
                      keep: [5]
        '413':
          description: '- `body_too_large`: The body is over 1 MiB.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                body_too_large:
                  $ref: '#/components/examples/body_too_large'
        '415':
          description: '- `unsupported_media_type`: The body is labelled as something other than JSON.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unsupported_media_type:
                  $ref: '#/components/examples/unsupported_media_type'
        '422':
          description: |-
            - `invalid_request`: A field is missing, unknown, illegal or in the URL.
            - `invalid_state`: Not a state, damaged, or signed with a key that is not here.
            - `unsupported_version`: The state has a format that this release does not read.
            - `too_many_throws`: The request would roll over 5,000 times, or is as much work.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                an_auto:
                  summary: An auto
                  value:
                    title: Unprocessable Content
                    status: 422
                    detail: '/actions/0: The computer might now play otherwise. Give the `actions` that
                      it played.'
                    code: invalid_request
                    errors:
                    - pointer: /actions/0
                      detail: The computer might now play otherwise. Give the `actions` that it played.
                  x-request:
                    state: v2.eyJkaWNlX2NvdW50Ijo2LCJzaW5nbGUiOlsxMDAsMCwwLDAsNTAsMF0sInRocmVlX29mX2Ffa2luZCI6WzEwMDAsMjAwLDMwMCw0MDAsNTAwLDYwMF0sImZvdXJfb2ZfYV9raW5kIjpbMTAwMCwxMDAwLDEwMDAsMTAwMCwxMDAwLDEwMDBdLCJzaXhfb2ZfYV9raW5kIjpbMzAwMCwzMDAwLDMwMDAsMzAwMCwzMDAwLDMwMDBdLCJ0aHJlZV9wYWlycyI6MTUwMCwicmVwZWF0ZWRfcGFpcnMiOnRydWUsInJ1biI6MjUwMCwidGFyZ2V0IjoxMDAwMCwiZmFya2xlX3N0cmVhayI6M30.eyJpZCI6IjVkNDE0MDJhYmM0YjJhNzZiOTcxOWQ5MTEwMTdjNTkyIiwiZGljZV9zb3VyY2UiOiJzZXJ2ZXIiLCJwbGF5ZXJzIjpbeyJuYW1lIjoiQWRhIn0seyJuYW1lIjoiQm8ifV0sInNlZWRfZGlnZXN0IjoiMjczNzEzNTMwOGRjMDk3NGU1M2IzMDQ4MThhMjY0OGE1MDQ0NTlkYTc4YmZhZjY0ODhjMmQ5ZjFmYzgxNzEzOCJ9.4LZ3_i5vKmqboH89GubpFChUykHz6Bt2-C16-HDUTpo
                    actions:
                    - type: auto
                invalid_state:
                  $ref: '#/components/examples/invalid_state'
                unsupported_version:
                  $ref: '#/components/examples/unsupported_version'
                too_many_throws:
                  $ref: '#/components/examples/too_many_throws'
        '500':
          description: '- `internal_error`: A fault in the service.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '- `overloaded`: Too many long, large or waiting requests are under way. See `Retry-After`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                overloaded:
                  $ref: '#/components/examples/overloaded'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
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
              one_die_with_a_joker:
                summary: One die with a joker
                value:
                  rules:
                    preset: kingdom_come
                    jokers: true
                  loadout:
                  - weights: [0, 1, 1, 1, 1, 1]
                    joker: 1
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
                one_die_with_a_joker:
                  summary: One die with a joker
                  value:
                    expected_points: 654.015412778
                    by_dice:
                    - dice: 6
                      farkle_chance: 0.030864197530864196
                      hot_dice_chance: 0.09507887517146776
                      bank_at: null
        '400':
          description: |-
            - `malformed_json`: The body is not JSON, or has a name twice in one object.
            - `bad_header`: The Host header is impossible.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                malformed_json:
                  $ref: '#/components/examples/malformed_json'
                bad_header:
                  $ref: '#/components/examples/bad_header'
        '408':
          description: '- `request_timeout`: The body was not complete in 10 seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                request_timeout:
                  $ref: '#/components/examples/request_timeout'
        '413':
          description: '- `body_too_large`: The body is over 1 MiB.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                body_too_large:
                  $ref: '#/components/examples/body_too_large'
        '415':
          description: '- `unsupported_media_type`: The body is labelled as something other than JSON.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unsupported_media_type:
                  $ref: '#/components/examples/unsupported_media_type'
        '422':
          description: |-
            - `invalid_request`: A field is missing, unknown, illegal or in the URL.
            - `too_many_throws`: The request would roll over 5,000 times, or is as much work.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rules_that_clash:
                  summary: Rules that clash
                  value:
                    title: Unprocessable Content
                    status: 422
                    detail: '/rules/exact_target: Landing on the target ends the game, so turn this or
                      final_round off.'
                    code: invalid_request
                    errors:
                    - pointer: /rules/exact_target
                      detail: Landing on the target ends the game, so turn this or final_round off.
                  x-request:
                    rules:
                      preset: playmonster
                      exact_target: true
                too_many_throws:
                  $ref: '#/components/examples/too_many_throws'
        '500':
          description: '- `internal_error`: A fault in the service.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '- `overloaded`: Too many long, large or waiting requests are under way. See `Retry-After`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                overloaded:
                  $ref: '#/components/examples/overloaded'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /dice/best:
    post:
      operationId: findBestDice
      tags: [Advice]
      summary: Find which dice to bring
      description: Ranks sets of dice from a `bag` by their chance to win against a `rival`. Set the `target`
        in `rules`, as it matters. A quick search picks the sets to judge, and may miss the very best.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BestDiceRequest'
            examples:
              a_small_bag:
                summary: A small bag
                value:
                  bag:
                  - name: Odd die
                  - name: Odd die
                  - name: Even die
                  - name: Pie die
                  rules:
                    preset: kingdom_come
                    target: 2000
                  rival:
                  - weights: [10, 1, 1, 1, 1, 1]
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BestDice'
              examples:
                a_small_bag:
                  summary: A small bag
                  value:
                    sets:
                    - picks: [0, 1, 3]
                      loadout:
                      - weights: [8, 2, 8, 2, 8, 2]
                        joker: 0
                      - weights: [8, 2, 8, 2, 8, 2]
                        joker: 0
                      - weights: [6, 1, 3, 3, 0, 0]
                        joker: 0
                      - weights: [1, 1, 1, 1, 1, 1]
                        joker: 0
                      - weights: [1, 1, 1, 1, 1, 1]
                        joker: 0
                      - weights: [1, 1, 1, 1, 1, 1]
                        joker: 0
                      win_chance: 0.5504210808184999
                      expected_points: 824.108913438
                      farkle_chance: 0.010427350427350428
                    - picks: [0, 3]
                      loadout:
                      - weights: [8, 2, 8, 2, 8, 2]
                        joker: 0
                      - weights: [6, 1, 3, 3, 0, 0]
                        joker: 0
                      - weights: [1, 1, 1, 1, 1, 1]
                        joker: 0
                      - weights: [1, 1, 1, 1, 1, 1]
                        joker: 0
                      - weights: [1, 1, 1, 1, 1, 1]
                        joker: 0
                      - weights: [1, 1, 1, 1, 1, 1]
                        joker: 0
                      win_chance: 0.4795255802645
                      expected_points: 712.313339017
                      farkle_chance: 0.01673789173789174
                    - picks: [0, 1]
                      loadout:
                      - weights: [8, 2, 8, 2, 8, 2]
                        joker: 0
                      - weights: [8, 2, 8, 2, 8, 2]
                        joker: 0
                      - weights: [1, 1, 1, 1, 1, 1]
                        joker: 0
                      - weights: [1, 1, 1, 1, 1, 1]
                        joker: 0
                      - weights: [1, 1, 1, 1, 1, 1]
                        joker: 0
                      - weights: [1, 1, 1, 1, 1, 1]
                        joker: 0
                      win_chance: 0.4721565676835
                      expected_points: 695.613263255
                      farkle_chance: 0.014012345679012345
                    - picks: [0, 1, 2, 3]
                      loadout:
                      - weights: [8, 2, 8, 2, 8, 2]
                        joker: 0
                      - weights: [8, 2, 8, 2, 8, 2]
                        joker: 0
                      - weights: [2, 8, 2, 8, 2, 8]
                        joker: 0
                      - weights: [6, 1, 3, 3, 0, 0]
                        joker: 0
                      - weights: [1, 1, 1, 1, 1, 1]
                        joker: 0
                      - weights: [1, 1, 1, 1, 1, 1]
                        joker: 0
                      win_chance: 0.44391745474100003
                      expected_points: 684.108566049
                      farkle_chance: 0.01478062678062678
                    - picks: [3]
                      loadout:
                      - weights: [6, 1, 3, 3, 0, 0]
                        joker: 0
                      - weights: [1, 1, 1, 1, 1, 1]
                        joker: 0
                      - weights: [1, 1, 1, 1, 1, 1]
                        joker: 0
                      - weights: [1, 1, 1, 1, 1, 1]
                        joker: 0
                      - weights: [1, 1, 1, 1, 1, 1]
                        joker: 0
                      - weights: [1, 1, 1, 1, 1, 1]
                        joker: 0
                      win_chance: 0.4109969738305
                      expected_points: 626.390888099
                      farkle_chance: 0.02492877492877493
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
                      full_house_bonus: 0
                      run: 1500
                      low_run: 500
                      high_run: 750
                      no_score: 0
                      toxic_twos: false
                      must_keep_all: false
                      jokers: false
                      lone_jokers: false
                      add_to_triple: false
                      target: 2000
                      opening_score: 0
                      minimum_bank: 0
                      final_round: false
                      equal_turns: false
                      rounds: 0
                      exact_target: false
                      instant_win_faces: []
                      forced_hot_dice: false
                      piggyback: false
                      farkle_penalty: 0
                      farkle_streak: 3
                      penalty_stops_at_zero: false
                      playoff: false
                      roll_after_triple: false
                      rising_minimum: false
                      bumping: false
                      farkles_strike_bank: false
        '400':
          description: |-
            - `malformed_json`: The body is not JSON, or has a name twice in one object.
            - `bad_header`: The Host header is impossible.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                malformed_json:
                  $ref: '#/components/examples/malformed_json'
                bad_header:
                  $ref: '#/components/examples/bad_header'
        '408':
          description: '- `request_timeout`: The body was not complete in 10 seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                request_timeout:
                  $ref: '#/components/examples/request_timeout'
        '413':
          description: '- `body_too_large`: The body is over 1 MiB.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                body_too_large:
                  $ref: '#/components/examples/body_too_large'
        '415':
          description: '- `unsupported_media_type`: The body is labelled as something other than JSON.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unsupported_media_type:
                  $ref: '#/components/examples/unsupported_media_type'
        '422':
          description: |-
            - `invalid_request`: A field is missing, unknown, illegal or in the URL.
            - `too_many_throws`: The request would roll over 5,000 times, or is as much work.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                a_misspelt_name:
                  summary: A misspelt name
                  value:
                    title: Unprocessable Content
                    status: 422
                    detail: '/bag/0/name: No die is called "Wieghted die". Did you mean "Weighted die"?
                      GET /dice and named_dice() list the names; any other die needs `weights`.'
                    code: invalid_request
                    errors:
                    - pointer: /bag/0/name
                      detail: No die is called "Wieghted die". Did you mean "Weighted die"? GET /dice
                        and named_dice() list the names; any other die needs `weights`.
                  x-request:
                    bag:
                    - name: Wieghted die
                too_many_throws:
                  $ref: '#/components/examples/too_many_throws'
        '500':
          description: '- `internal_error`: A fault in the service.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '- `overloaded`: Too many long, large or waiting requests are under way. See `Retry-After`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                overloaded:
                  $ref: '#/components/examples/overloaded'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /rooms:
    post:
      operationId: openRoom
      tags: [Rooms]
      summary: Open a room
      description: The sender is its host. Give the room's `id` to the other players, and keep the `token`.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/OpenRoomRequest'
            examples:
              with_a_clock:
                summary: With a clock
                value:
                  name: Ada
                  seconds_per_move: 30
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RoomPlace'
              examples:
                with_a_clock:
                  summary: With a clock
                  value:
                    token: 6e340b9cffb37a989ca544e6bb780a2c
                    room:
                      id: 96a296d224f285c67bee
                      version: 1
                      status: waiting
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
                        full_house_bonus: 0
                        run: 2500
                        low_run: 0
                        high_run: 0
                        no_score: 0
                        toxic_twos: false
                        must_keep_all: false
                        jokers: false
                        lone_jokers: false
                        add_to_triple: false
                        target: 10000
                        opening_score: 0
                        minimum_bank: 0
                        final_round: false
                        equal_turns: false
                        rounds: 0
                        exact_target: false
                        instant_win_faces: []
                        forced_hot_dice: false
                        piggyback: false
                        farkle_penalty: 0
                        farkle_streak: 3
                        penalty_stops_at_zero: false
                        playoff: false
                        roll_after_triple: false
                        rising_minimum: false
                        bumping: false
                        farkles_strike_bank: false
                      seconds_per_move: 30
                      loaded_dice: false
                      host: Ada
                      players:
                      - name: Ada
                        loadout: null
                        computer: null
                      game: null
                      choices: []
                      events: []
                      events_from: 0
                      seconds_left: null
                      next_room: null
                      record: null
        '400':
          description: |-
            - `malformed_json`: The body is not JSON, or has a name twice in one object.
            - `bad_header`: The Host header is impossible.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                malformed_json:
                  $ref: '#/components/examples/malformed_json'
                bad_header:
                  $ref: '#/components/examples/bad_header'
        '404':
          description: '- `rooms_off`: This service has no database for rooms.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rooms_off:
                  $ref: '#/components/examples/rooms_off'
        '408':
          description: '- `request_timeout`: The body was not complete in 10 seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                request_timeout:
                  $ref: '#/components/examples/request_timeout'
        '409':
          description: '- `fair_dice_only`: A `loadout`, in a room without `loaded_dice`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                fair_dice_only:
                  $ref: '#/components/examples/fair_dice_only'
        '413':
          description: '- `body_too_large`: The body is over 1 MiB.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                body_too_large:
                  $ref: '#/components/examples/body_too_large'
        '415':
          description: '- `unsupported_media_type`: The body is labelled as something other than JSON.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unsupported_media_type:
                  $ref: '#/components/examples/unsupported_media_type'
        '422':
          description: '- `invalid_request`: A field is missing, unknown, illegal or in the URL.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '500':
          description: '- `internal_error`: A fault in the service.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: |-
            - `overloaded`: Too many long, large or waiting requests are under way. See `Retry-After`.
            - `rooms_unavailable`: The database is down, or holds too many rooms.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                overloaded:
                  $ref: '#/components/examples/overloaded'
                too_many_rooms:
                  summary: Too many rooms
                  value:
                    title: Service Unavailable
                    status: 503
                    detail: This service holds as many rooms as it may. Try again later.
                    code: rooms_unavailable
                  x-request:
                    name: Cy
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /rooms/{id}:
    get:
      operationId: watchRoom
      tags: [Rooms]
      summary: Get a room, or wait for it to change
      description: It waits up to 25 seconds while the room's `version` is `after`. If the clock has run
        out, it plays the time-out. Anyone who has the id may watch.
      parameters:
      - name: id
        in: path
        required: true
        description: The room's `id`.
        schema:
          type: string
      - name: language
        in: query
        description: 'Adds `words` to the reply, and to a refusal: sentences for players in `en`, `de`,
          `fr` or `es`. `de-AT` is `de`, and any other language is `en`.'
        schema:
          type: string
          minLength: 1
          maxLength: 64
      - name: after
        in: query
        description: The `version` that you have. If left out, the reply comes at once, with every event.
        schema:
          type: integer
          minimum: 0
          maximum: 1000000000
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Room'
              examples:
                all_that_has_happened:
                  summary: All that has happened
                  value:
                    id: 96a296d224f285c67bee
                    version: 4
                    status: playing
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
                      full_house_bonus: 0
                      run: 2500
                      low_run: 0
                      high_run: 0
                      no_score: 0
                      toxic_twos: false
                      must_keep_all: false
                      jokers: false
                      lone_jokers: false
                      add_to_triple: false
                      target: 10000
                      opening_score: 0
                      minimum_bank: 0
                      final_round: false
                      equal_turns: false
                      rounds: 0
                      exact_target: false
                      instant_win_faces: []
                      forced_hot_dice: false
                      piggyback: false
                      farkle_penalty: 0
                      farkle_streak: 3
                      penalty_stops_at_zero: false
                      playoff: false
                      roll_after_triple: false
                      rising_minimum: false
                      bumping: false
                      farkles_strike_bank: false
                    seconds_per_move: 30
                    loaded_dice: false
                    host: Ada
                    players:
                    - name: Ada
                      loadout: null
                      computer: null
                    - name: Bo
                      loadout: null
                      computer: null
                    game:
                      id: af5570f5a1810b7af78caf4bc70a660f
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
                        full_house_bonus: 0
                        run: 2500
                        low_run: 0
                        high_run: 0
                        no_score: 0
                        toxic_twos: false
                        must_keep_all: false
                        jokers: false
                        lone_jokers: false
                        add_to_triple: false
                        target: 10000
                        opening_score: 0
                        minimum_bank: 0
                        final_round: false
                        equal_turns: false
                        rounds: 0
                        exact_target: false
                        instant_win_faces: []
                        forced_hot_dice: false
                        piggyback: false
                        farkle_penalty: 0
                        farkle_streak: 3
                        penalty_stops_at_zero: false
                        playoff: false
                        roll_after_triple: false
                        rising_minimum: false
                        bumping: false
                        farkles_strike_bank: false
                      dice_source: server
                      seeded: false
                      same_throws: false
                      players:
                      - name: Ada
                        score: 0
                        on_board: false
                        farkles: 0
                        turns: 0
                        active: true
                        loadout: null
                        farkles_to_penalty: null
                        opening_score: null
                        banks: null
                      - name: Bo
                        score: 0
                        on_board: false
                        farkles: 0
                        turns: 0
                        active: true
                        loadout: null
                        farkles_to_penalty: null
                        opening_score: null
                        banks: null
                      current: 0
                      turn:
                        points: 0
                        kept: []
                        dice: [5, 6, 2, 6, 5, 5]
                        hand: null
                        min_bank: 0
                        goal: 10000
                        offer: null
                        triple: null
                      round: null
                      closer: null
                      contenders: null
                      winner: null
                      standings: [0, 1]
                    choices:
                    - keep: [5, 5, 5]
                      positions: [0, 4, 5]
                      points: 500
                      dice_left: 3
                      hot_dice: false
                      melds:
                      - kind: three_of_a_kind
                        dice: [5, 5, 5]
                        points: 500
                        read_as: null
                      triple: null
                      turn_points: 500
                      can_bank: true
                      wins: false
                      bank_refusal: null
                      loses: false
                      ways: null
                    - keep: [5, 5]
                      positions: [0, 4]
                      points: 100
                      dice_left: 4
                      hot_dice: false
                      melds:
                      - kind: single
                        dice: [5]
                        points: 50
                        read_as: null
                      - kind: single
                        dice: [5]
                        points: 50
                        read_as: null
                      triple: null
                      turn_points: 100
                      can_bank: true
                      wins: false
                      bank_refusal: null
                      loses: false
                      ways: null
                    - keep: [5]
                      positions: [0]
                      points: 50
                      dice_left: 5
                      hot_dice: false
                      melds:
                      - kind: single
                        dice: [5]
                        points: 50
                        read_as: null
                      triple: null
                      turn_points: 50
                      can_bank: true
                      wins: false
                      bank_refusal: null
                      loses: false
                      ways: null
                    events:
                    - type: turn_started
                      player: 0
                    - type: rolled
                      player: 0
                      dice: [5, 6, 2, 6, 5, 5]
                    events_from: 0
                    seconds_left: 30.0
                    next_room: null
                    record: null
        '400':
          description: '- `bad_header`: The Host header is impossible.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                bad_header:
                  $ref: '#/components/examples/bad_header'
        '404':
          description: |-
            - `rooms_off`: This service has no database for rooms.
            - `no_such_room`: No room has that id, or it has expired.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rooms_off:
                  $ref: '#/components/examples/rooms_off'
                an_old_link:
                  summary: An old link
                  value:
                    title: Not Found
                    status: 404
                    detail: No room has this id. A room is deleted 7 days after its last change.
                    code: no_such_room
                  x-request: null
        '422':
          description: |-
            - `invalid_request`: A field is missing, unknown, illegal or in the URL.
            - `invalid_state`: Not a state, damaged, or signed with a key that is not here.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
                invalid_state:
                  $ref: '#/components/examples/invalid_state'
        '500':
          description: '- `internal_error`: A fault in the service.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: |-
            - `overloaded`: Too many long, large or waiting requests are under way. See `Retry-After`.
            - `rooms_unavailable`: The database is down, or holds too many rooms.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                overloaded:
                  $ref: '#/components/examples/overloaded'
                rooms_unavailable:
                  $ref: '#/components/examples/rooms_unavailable'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /rooms/{id}/join:
    post:
      operationId: joinRoom
      tags: [Rooms]
      summary: Join a room
      description: A `token` that has a place there gets it again, at any time.
      parameters:
      - name: id
        in: path
        required: true
        description: The room's `id`.
        schema:
          type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/JoinRoomRequest'
            examples:
              a_guest:
                summary: A guest
                value:
                  name: Bo
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RoomPlace'
              examples:
                a_guest:
                  summary: A guest
                  value:
                    token: 8855508aade16ec573d21e6a485dfd0a
                    room:
                      id: 96a296d224f285c67bee
                      version: 2
                      status: waiting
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
                        full_house_bonus: 0
                        run: 2500
                        low_run: 0
                        high_run: 0
                        no_score: 0
                        toxic_twos: false
                        must_keep_all: false
                        jokers: false
                        lone_jokers: false
                        add_to_triple: false
                        target: 10000
                        opening_score: 0
                        minimum_bank: 0
                        final_round: false
                        equal_turns: false
                        rounds: 0
                        exact_target: false
                        instant_win_faces: []
                        forced_hot_dice: false
                        piggyback: false
                        farkle_penalty: 0
                        farkle_streak: 3
                        penalty_stops_at_zero: false
                        playoff: false
                        roll_after_triple: false
                        rising_minimum: false
                        bumping: false
                        farkles_strike_bank: false
                      seconds_per_move: 30
                      loaded_dice: false
                      host: Ada
                      players:
                      - name: Ada
                        loadout: null
                        computer: null
                      - name: Bo
                        loadout: null
                        computer: null
                      game: null
                      choices: []
                      events: []
                      events_from: 0
                      seconds_left: null
                      next_room: null
                      record: null
        '400':
          description: |-
            - `malformed_json`: The body is not JSON, or has a name twice in one object.
            - `bad_header`: The Host header is impossible.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                malformed_json:
                  $ref: '#/components/examples/malformed_json'
                bad_header:
                  $ref: '#/components/examples/bad_header'
        '404':
          description: |-
            - `rooms_off`: This service has no database for rooms.
            - `no_such_room`: No room has that id, or it has expired.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rooms_off:
                  $ref: '#/components/examples/rooms_off'
                no_such_room:
                  $ref: '#/components/examples/no_such_room'
        '408':
          description: '- `request_timeout`: The body was not complete in 10 seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                request_timeout:
                  $ref: '#/components/examples/request_timeout'
        '409':
          description: |-
            - `name_taken`: Someone in the room has that name.
            - `room_full`: A room has 12 places, counting computer players.
            - `fair_dice_only`: A `loadout`, in a room without `loaded_dice`.
            - `already_started`: The room is no longer waiting for players.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                a_name_that_is_taken:
                  summary: A name that is taken
                  value:
                    title: Conflict
                    status: 409
                    detail: Someone in this room has that name. Choose another.
                    code: name_taken
                  x-request:
                    name: ada
                room_full:
                  $ref: '#/components/examples/room_full'
                loaded_dice:
                  summary: Loaded dice
                  value:
                    title: Conflict
                    status: 409
                    detail: This room has fair dice only. Leave `loadout` out.
                    code: fair_dice_only
                  x-request:
                    name: Bo
                    loadout:
                    - name: Odd die
                too_late:
                  summary: Too late
                  value:
                    title: Conflict
                    status: 409
                    detail: This room is playing. Anyone may still watch.
                    code: already_started
                  x-request:
                    name: Cy
        '413':
          description: '- `body_too_large`: The body is over 1 MiB.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                body_too_large:
                  $ref: '#/components/examples/body_too_large'
        '415':
          description: '- `unsupported_media_type`: The body is labelled as something other than JSON.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unsupported_media_type:
                  $ref: '#/components/examples/unsupported_media_type'
        '422':
          description: |-
            - `invalid_request`: A field is missing, unknown, illegal or in the URL.
            - `invalid_state`: Not a state, damaged, or signed with a key that is not here.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
                invalid_state:
                  $ref: '#/components/examples/invalid_state'
        '500':
          description: '- `internal_error`: A fault in the service.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: |-
            - `overloaded`: Too many long, large or waiting requests are under way. See `Retry-After`.
            - `rooms_unavailable`: The database is down, or holds too many rooms.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                overloaded:
                  $ref: '#/components/examples/overloaded'
                rooms_unavailable:
                  $ref: '#/components/examples/rooms_unavailable'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /rooms/{id}/start:
    post:
      operationId: startRoom
      tags: [Rooms]
      summary: Start a room's game
      description: Only the host may. Seats are drawn at random, and each player finds theirs by their
        name.
      parameters:
      - name: id
        in: path
        required: true
        description: The room's `id`.
        schema:
          type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/StartRoomRequest'
            examples:
              two_people:
                summary: Two people
                value:
                  token: 6e340b9cffb37a989ca544e6bb780a2c
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Room'
              examples:
                two_people:
                  summary: Two people
                  value:
                    id: 96a296d224f285c67bee
                    version: 3
                    status: playing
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
                      full_house_bonus: 0
                      run: 2500
                      low_run: 0
                      high_run: 0
                      no_score: 0
                      toxic_twos: false
                      must_keep_all: false
                      jokers: false
                      lone_jokers: false
                      add_to_triple: false
                      target: 10000
                      opening_score: 0
                      minimum_bank: 0
                      final_round: false
                      equal_turns: false
                      rounds: 0
                      exact_target: false
                      instant_win_faces: []
                      forced_hot_dice: false
                      piggyback: false
                      farkle_penalty: 0
                      farkle_streak: 3
                      penalty_stops_at_zero: false
                      playoff: false
                      roll_after_triple: false
                      rising_minimum: false
                      bumping: false
                      farkles_strike_bank: false
                    seconds_per_move: 30
                    loaded_dice: false
                    host: Ada
                    players:
                    - name: Ada
                      loadout: null
                      computer: null
                    - name: Bo
                      loadout: null
                      computer: null
                    game:
                      id: af5570f5a1810b7af78caf4bc70a660f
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
                        full_house_bonus: 0
                        run: 2500
                        low_run: 0
                        high_run: 0
                        no_score: 0
                        toxic_twos: false
                        must_keep_all: false
                        jokers: false
                        lone_jokers: false
                        add_to_triple: false
                        target: 10000
                        opening_score: 0
                        minimum_bank: 0
                        final_round: false
                        equal_turns: false
                        rounds: 0
                        exact_target: false
                        instant_win_faces: []
                        forced_hot_dice: false
                        piggyback: false
                        farkle_penalty: 0
                        farkle_streak: 3
                        penalty_stops_at_zero: false
                        playoff: false
                        roll_after_triple: false
                        rising_minimum: false
                        bumping: false
                        farkles_strike_bank: false
                      dice_source: server
                      seeded: false
                      same_throws: false
                      players:
                      - name: Ada
                        score: 0
                        on_board: false
                        farkles: 0
                        turns: 0
                        active: true
                        loadout: null
                        farkles_to_penalty: null
                        opening_score: null
                        banks: null
                      - name: Bo
                        score: 0
                        on_board: false
                        farkles: 0
                        turns: 0
                        active: true
                        loadout: null
                        farkles_to_penalty: null
                        opening_score: null
                        banks: null
                      current: 0
                      turn:
                        points: 0
                        kept: []
                        dice: []
                        hand: null
                        min_bank: 0
                        goal: 10000
                        offer: null
                        triple: null
                      round: null
                      closer: null
                      contenders: null
                      winner: null
                      standings: [0, 1]
                    choices: []
                    events:
                    - type: turn_started
                      player: 0
                    events_from: 0
                    seconds_left: 30.0
                    next_room: null
                    record: null
        '400':
          description: |-
            - `malformed_json`: The body is not JSON, or has a name twice in one object.
            - `bad_header`: The Host header is impossible.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                malformed_json:
                  $ref: '#/components/examples/malformed_json'
                bad_header:
                  $ref: '#/components/examples/bad_header'
        '403':
          description: |-
            - `bad_token`: The token has no place in that room.
            - `not_host`: Only the room's host may do that.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                bad_token:
                  $ref: '#/components/examples/bad_token'
                by_a_guest:
                  summary: By a guest
                  value:
                    title: Forbidden
                    status: 403
                    detail: Only the room's host may do that.
                    code: not_host
                  x-request:
                    token: 8855508aade16ec573d21e6a485dfd0a
        '404':
          description: |-
            - `rooms_off`: This service has no database for rooms.
            - `no_such_room`: No room has that id, or it has expired.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rooms_off:
                  $ref: '#/components/examples/rooms_off'
                no_such_room:
                  $ref: '#/components/examples/no_such_room'
        '408':
          description: '- `request_timeout`: The body was not complete in 10 seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                request_timeout:
                  $ref: '#/components/examples/request_timeout'
        '409':
          description: |-
            - `room_full`: A room has 12 places, counting computer players.
            - `already_started`: The room is no longer waiting for players.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_many_computers:
                  summary: Too many computers
                  value:
                    title: Conflict
                    status: 409
                    detail: A room has 12 places, and 10 are free.
                    code: room_full
                  x-request:
                    token: 6e340b9cffb37a989ca544e6bb780a2c
                    computers: [easy, easy, easy, easy, easy, easy, easy, easy, easy, easy, easy]
                already_started:
                  $ref: '#/components/examples/already_started'
        '413':
          description: '- `body_too_large`: The body is over 1 MiB.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                body_too_large:
                  $ref: '#/components/examples/body_too_large'
        '415':
          description: '- `unsupported_media_type`: The body is labelled as something other than JSON.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unsupported_media_type:
                  $ref: '#/components/examples/unsupported_media_type'
        '422':
          description: |-
            - `invalid_request`: A field is missing, unknown, illegal or in the URL.
            - `invalid_state`: Not a state, damaged, or signed with a key that is not here.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
                invalid_state:
                  $ref: '#/components/examples/invalid_state'
        '500':
          description: '- `internal_error`: A fault in the service.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: |-
            - `overloaded`: Too many long, large or waiting requests are under way. See `Retry-After`.
            - `rooms_unavailable`: The database is down, or holds too many rooms.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                overloaded:
                  $ref: '#/components/examples/overloaded'
                rooms_unavailable:
                  $ref: '#/components/examples/rooms_unavailable'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /rooms/{id}/move:
    post:
      operationId: moveInRoom
      tags: [Rooms]
      summary: Roll or bank
      description: A move that is sent twice is played once, and the second gets `stale_step`. Any computer
        players who are then up move at once.
      parameters:
      - name: id
        in: path
        required: true
        description: The room's `id`.
        schema:
          type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RoomMoveRequest'
            examples:
              start_a_turn:
                summary: Start a turn
                value:
                  token: 6e340b9cffb37a989ca544e6bb780a2c
                  action:
                    type: roll
                    step: 0
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Room'
              examples:
                start_a_turn:
                  summary: Start a turn
                  value:
                    id: 96a296d224f285c67bee
                    version: 4
                    status: playing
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
                      full_house_bonus: 0
                      run: 2500
                      low_run: 0
                      high_run: 0
                      no_score: 0
                      toxic_twos: false
                      must_keep_all: false
                      jokers: false
                      lone_jokers: false
                      add_to_triple: false
                      target: 10000
                      opening_score: 0
                      minimum_bank: 0
                      final_round: false
                      equal_turns: false
                      rounds: 0
                      exact_target: false
                      instant_win_faces: []
                      forced_hot_dice: false
                      piggyback: false
                      farkle_penalty: 0
                      farkle_streak: 3
                      penalty_stops_at_zero: false
                      playoff: false
                      roll_after_triple: false
                      rising_minimum: false
                      bumping: false
                      farkles_strike_bank: false
                    seconds_per_move: 30
                    loaded_dice: false
                    host: Ada
                    players:
                    - name: Ada
                      loadout: null
                      computer: null
                    - name: Bo
                      loadout: null
                      computer: null
                    game:
                      id: af5570f5a1810b7af78caf4bc70a660f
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
                        full_house_bonus: 0
                        run: 2500
                        low_run: 0
                        high_run: 0
                        no_score: 0
                        toxic_twos: false
                        must_keep_all: false
                        jokers: false
                        lone_jokers: false
                        add_to_triple: false
                        target: 10000
                        opening_score: 0
                        minimum_bank: 0
                        final_round: false
                        equal_turns: false
                        rounds: 0
                        exact_target: false
                        instant_win_faces: []
                        forced_hot_dice: false
                        piggyback: false
                        farkle_penalty: 0
                        farkle_streak: 3
                        penalty_stops_at_zero: false
                        playoff: false
                        roll_after_triple: false
                        rising_minimum: false
                        bumping: false
                        farkles_strike_bank: false
                      dice_source: server
                      seeded: false
                      same_throws: false
                      players:
                      - name: Ada
                        score: 0
                        on_board: false
                        farkles: 0
                        turns: 0
                        active: true
                        loadout: null
                        farkles_to_penalty: null
                        opening_score: null
                        banks: null
                      - name: Bo
                        score: 0
                        on_board: false
                        farkles: 0
                        turns: 0
                        active: true
                        loadout: null
                        farkles_to_penalty: null
                        opening_score: null
                        banks: null
                      current: 0
                      turn:
                        points: 0
                        kept: []
                        dice: [5, 6, 2, 6, 5, 5]
                        hand: null
                        min_bank: 0
                        goal: 10000
                        offer: null
                        triple: null
                      round: null
                      closer: null
                      contenders: null
                      winner: null
                      standings: [0, 1]
                    choices:
                    - keep: [5, 5, 5]
                      positions: [0, 4, 5]
                      points: 500
                      dice_left: 3
                      hot_dice: false
                      melds:
                      - kind: three_of_a_kind
                        dice: [5, 5, 5]
                        points: 500
                        read_as: null
                      triple: null
                      turn_points: 500
                      can_bank: true
                      wins: false
                      bank_refusal: null
                      loses: false
                      ways: null
                    - keep: [5, 5]
                      positions: [0, 4]
                      points: 100
                      dice_left: 4
                      hot_dice: false
                      melds:
                      - kind: single
                        dice: [5]
                        points: 50
                        read_as: null
                      - kind: single
                        dice: [5]
                        points: 50
                        read_as: null
                      triple: null
                      turn_points: 100
                      can_bank: true
                      wins: false
                      bank_refusal: null
                      loses: false
                      ways: null
                    - keep: [5]
                      positions: [0]
                      points: 50
                      dice_left: 5
                      hot_dice: false
                      melds:
                      - kind: single
                        dice: [5]
                        points: 50
                        read_as: null
                      triple: null
                      turn_points: 50
                      can_bank: true
                      wins: false
                      bank_refusal: null
                      loses: false
                      ways: null
                    events:
                    - type: rolled
                      player: 0
                      dice: [5, 6, 2, 6, 5, 5]
                    events_from: 1
                    seconds_left: 30.0
                    next_room: null
                    record: null
        '400':
          description: |-
            - `malformed_json`: The body is not JSON, or has a name twice in one object.
            - `bad_header`: The Host header is impossible.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                malformed_json:
                  $ref: '#/components/examples/malformed_json'
                bad_header:
                  $ref: '#/components/examples/bad_header'
        '403':
          description: '- `bad_token`: The token has no place in that room.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                a_made-up_token:
                  summary: A made-up token
                  value:
                    title: Forbidden
                    status: 403
                    detail: This token has no place in this room. Send the one that joining it gave.
                    code: bad_token
                  x-request:
                    token: xxxxxxxxxxxxxxxxxxxxxx
                    action:
                      type: roll
                      step: 0
        '404':
          description: |-
            - `rooms_off`: This service has no database for rooms.
            - `no_such_room`: No room has that id, or it has expired.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rooms_off:
                  $ref: '#/components/examples/rooms_off'
                no_such_room:
                  $ref: '#/components/examples/no_such_room'
        '408':
          description: '- `request_timeout`: The body was not complete in 10 seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                request_timeout:
                  $ref: '#/components/examples/request_timeout'
        '409':
          description: |-
            - `stale_step`: `step` is not the game's.
            - `game_over`: The game is finished.
            - `not_your_turn`: `player` is not up.
            - `wrong_dice_source`: The action, or its `dice`, is for the other source.
            - `no_offer`: A roll with `piggyback`, and no offer to take.
            - `nothing_to_keep`: A bank or a `keep` with no dice on the table.
            - `keep_required`: A roll with dice on the table and no `keep`.
            - `illegal_keep`: Dice that were not thrown, or are not a legal choice.
            - `over_target`: A keep that would pass an exact target.
            - `ambiguous_keep`: A roll whose `keep` fits unlike dice. Send one of `ways`.
            - `wrong_dice`: Manual `dice` are missing, too few or too many, or not on the dice.
            - `must_roll`: A bank on forced hot dice, or of a triple that must be rolled on.
            - `below_minimum`: A bank under the opening score or the minimum, or one that does not beat the last.
            - `not_started`: A move before the host has started the game.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                stale_step:
                  $ref: '#/components/examples/stale_step'
                game_over:
                  $ref: '#/components/examples/game_over'
                not_your_turn:
                  $ref: '#/components/examples/not_your_turn'
                wrong_dice_source:
                  $ref: '#/components/examples/wrong_dice_source'
                no_offer:
                  $ref: '#/components/examples/no_offer'
                nothing_to_keep:
                  $ref: '#/components/examples/nothing_to_keep'
                keep_required:
                  $ref: '#/components/examples/keep_required'
                illegal_keep:
                  $ref: '#/components/examples/illegal_keep'
                over_target:
                  $ref: '#/components/examples/over_target'
                ambiguous_keep:
                  $ref: '#/components/examples/ambiguous_keep'
                wrong_dice:
                  $ref: '#/components/examples/wrong_dice'
                must_roll:
                  $ref: '#/components/examples/must_roll'
                below_minimum:
                  $ref: '#/components/examples/below_minimum'
                too_early:
                  summary: Too early
                  value:
                    title: Conflict
                    status: 409
                    detail: The host has not started the game yet.
                    code: not_started
                  x-request:
                    token: 8855508aade16ec573d21e6a485dfd0a
                    action:
                      type: roll
                      step: 0
        '413':
          description: '- `body_too_large`: The body is over 1 MiB.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                body_too_large:
                  $ref: '#/components/examples/body_too_large'
        '415':
          description: '- `unsupported_media_type`: The body is labelled as something other than JSON.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unsupported_media_type:
                  $ref: '#/components/examples/unsupported_media_type'
        '422':
          description: |-
            - `invalid_request`: A field is missing, unknown, illegal or in the URL.
            - `invalid_state`: Not a state, damaged, or signed with a key that is not here.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
                invalid_state:
                  $ref: '#/components/examples/invalid_state'
        '500':
          description: '- `internal_error`: A fault in the service.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: |-
            - `overloaded`: Too many long, large or waiting requests are under way. See `Retry-After`.
            - `rooms_unavailable`: The database is down, or holds too many rooms.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                overloaded:
                  $ref: '#/components/examples/overloaded'
                rooms_unavailable:
                  $ref: '#/components/examples/rooms_unavailable'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /rooms/{id}/leave:
    post:
      operationId: leaveRoom
      tags: [Rooms]
      summary: Leave a room, or resign
      description: A player may, in or out of turn. Before the start, the host may remove someone by `name`.
      parameters:
      - name: id
        in: path
        required: true
        description: The room's `id`.
        schema:
          type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/LeaveRoomRequest'
            examples:
              resign:
                summary: Resign
                value:
                  token: 8855508aade16ec573d21e6a485dfd0a
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Room'
              examples:
                resign:
                  summary: Resign
                  value:
                    id: 96a296d224f285c67bee
                    version: 5
                    status: finished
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
                      full_house_bonus: 0
                      run: 2500
                      low_run: 0
                      high_run: 0
                      no_score: 0
                      toxic_twos: false
                      must_keep_all: false
                      jokers: false
                      lone_jokers: false
                      add_to_triple: false
                      target: 10000
                      opening_score: 0
                      minimum_bank: 0
                      final_round: false
                      equal_turns: false
                      rounds: 0
                      exact_target: false
                      instant_win_faces: []
                      forced_hot_dice: false
                      piggyback: false
                      farkle_penalty: 0
                      farkle_streak: 3
                      penalty_stops_at_zero: false
                      playoff: false
                      roll_after_triple: false
                      rising_minimum: false
                      bumping: false
                      farkles_strike_bank: false
                    seconds_per_move: 30
                    loaded_dice: false
                    host: Ada
                    players:
                    - name: Ada
                      loadout: null
                      computer: null
                    - name: Bo
                      loadout: null
                      computer: null
                    game:
                      id: af5570f5a1810b7af78caf4bc70a660f
                      step: 2
                      phase: finished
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
                        full_house_bonus: 0
                        run: 2500
                        low_run: 0
                        high_run: 0
                        no_score: 0
                        toxic_twos: false
                        must_keep_all: false
                        jokers: false
                        lone_jokers: false
                        add_to_triple: false
                        target: 10000
                        opening_score: 0
                        minimum_bank: 0
                        final_round: false
                        equal_turns: false
                        rounds: 0
                        exact_target: false
                        instant_win_faces: []
                        forced_hot_dice: false
                        piggyback: false
                        farkle_penalty: 0
                        farkle_streak: 3
                        penalty_stops_at_zero: false
                        playoff: false
                        roll_after_triple: false
                        rising_minimum: false
                        bumping: false
                        farkles_strike_bank: false
                      dice_source: server
                      seeded: false
                      same_throws: false
                      players:
                      - name: Ada
                        score: 0
                        on_board: false
                        farkles: 0
                        turns: 0
                        active: true
                        loadout: null
                        farkles_to_penalty: null
                        opening_score: null
                        banks: null
                      - name: Bo
                        score: 0
                        on_board: false
                        farkles: 0
                        turns: 0
                        active: false
                        loadout: null
                        farkles_to_penalty: null
                        opening_score: null
                        banks: null
                      current: 0
                      turn:
                        points: 0
                        kept: []
                        dice: []
                        hand: null
                        min_bank: 0
                        goal: null
                        offer: null
                        triple: null
                      round: null
                      closer: null
                      contenders: null
                      winner: 0
                      standings: [0, 1]
                    choices: []
                    events:
                    - type: left
                      player: 1
                      lost: 0
                    - type: won
                      player: 0
                      score: 0
                    events_from: 2
                    seconds_left: null
                    next_room: null
                    record:
                      state: v2.eyJkaWNlX2NvdW50Ijo2LCJzaW5nbGUiOlsxMDAsMCwwLDAsNTAsMF0sInRocmVlX29mX2Ffa2luZCI6WzEwMDAsMjAwLDMwMCw0MDAsNTAwLDYwMF0sImZvdXJfb2ZfYV9raW5kIjpbMTAwMCwxMDAwLDEwMDAsMTAwMCwxMDAwLDEwMDBdLCJzaXhfb2ZfYV9raW5kIjpbMzAwMCwzMDAwLDMwMDAsMzAwMCwzMDAwLDMwMDBdLCJ0aHJlZV9wYWlycyI6MTUwMCwicmVwZWF0ZWRfcGFpcnMiOnRydWUsInJ1biI6MjUwMCwidGFyZ2V0IjoxMDAwMCwiZmFya2xlX3N0cmVhayI6M30.eyJpZCI6ImFmNTU3MGY1YTE4MTBiN2FmNzhjYWY0YmM3MGE2NjBmIiwiZGljZV9zb3VyY2UiOiJzZXJ2ZXIiLCJwbGF5ZXJzIjpbeyJuYW1lIjoiQWRhIn0seyJuYW1lIjoiQm8ifV0sInNlY3JldCI6IjNlNzA3N2ZkMmY2NmQ2ODllMGNlZTZhN2NmNWIzN2JmIn0.cpe9MNkCQ15TR-roQ5_xctRwQ6GnaZNtulwhosK2teE
                      actions:
                      - type: roll
                        player: 0
                        step: 0
                      - type: leave
                        seat: 1
        '400':
          description: |-
            - `malformed_json`: The body is not JSON, or has a name twice in one object.
            - `bad_header`: The Host header is impossible.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                malformed_json:
                  $ref: '#/components/examples/malformed_json'
                bad_header:
                  $ref: '#/components/examples/bad_header'
        '403':
          description: |-
            - `bad_token`: The token has no place in that room.
            - `not_host`: Only the room's host may do that.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                bad_token:
                  $ref: '#/components/examples/bad_token'
                not_host:
                  $ref: '#/components/examples/not_host'
        '404':
          description: |-
            - `rooms_off`: This service has no database for rooms.
            - `no_such_room`: No room has that id, or it has expired.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rooms_off:
                  $ref: '#/components/examples/rooms_off'
                no_such_room:
                  $ref: '#/components/examples/no_such_room'
        '408':
          description: '- `request_timeout`: The body was not complete in 10 seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                request_timeout:
                  $ref: '#/components/examples/request_timeout'
        '409':
          description: '- `already_started`: The room is no longer waiting for players.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                already_started:
                  $ref: '#/components/examples/already_started'
        '413':
          description: '- `body_too_large`: The body is over 1 MiB.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                body_too_large:
                  $ref: '#/components/examples/body_too_large'
        '415':
          description: '- `unsupported_media_type`: The body is labelled as something other than JSON.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unsupported_media_type:
                  $ref: '#/components/examples/unsupported_media_type'
        '422':
          description: |-
            - `invalid_request`: A field is missing, unknown, illegal or in the URL.
            - `invalid_state`: Not a state, damaged, or signed with a key that is not here.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
                invalid_state:
                  $ref: '#/components/examples/invalid_state'
        '500':
          description: '- `internal_error`: A fault in the service.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: |-
            - `overloaded`: Too many long, large or waiting requests are under way. See `Retry-After`.
            - `rooms_unavailable`: The database is down, or holds too many rooms.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                overloaded:
                  $ref: '#/components/examples/overloaded'
                rooms_unavailable:
                  $ref: '#/components/examples/rooms_unavailable'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /rooms/{id}/rematch:
    post:
      operationId: askForRematch
      tags: [Rooms]
      summary: Open or join the rematch
      description: The first to ask opens a room with the same settings, as its host, and the others join
        that. The reply has that room, and a new `token` for it.
      parameters:
      - name: id
        in: path
        required: true
        description: The room's `id`.
        schema:
          type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/TokenRequest'
            examples:
              after_the_end:
                summary: After the end
                value:
                  token: 6e340b9cffb37a989ca544e6bb780a2c
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RoomPlace'
              examples:
                after_the_end:
                  summary: After the end
                  value:
                    token: 875f70e600f53ab41ab2fc21b1b9e617
                    room:
                      id: 71b6c1d53832f789a7f2
                      version: 1
                      status: waiting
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
                        full_house_bonus: 0
                        run: 2500
                        low_run: 0
                        high_run: 0
                        no_score: 0
                        toxic_twos: false
                        must_keep_all: false
                        jokers: false
                        lone_jokers: false
                        add_to_triple: false
                        target: 10000
                        opening_score: 0
                        minimum_bank: 0
                        final_round: false
                        equal_turns: false
                        rounds: 0
                        exact_target: false
                        instant_win_faces: []
                        forced_hot_dice: false
                        piggyback: false
                        farkle_penalty: 0
                        farkle_streak: 3
                        penalty_stops_at_zero: false
                        playoff: false
                        roll_after_triple: false
                        rising_minimum: false
                        bumping: false
                        farkles_strike_bank: false
                      seconds_per_move: 30
                      loaded_dice: false
                      host: Ada
                      players:
                      - name: Ada
                        loadout: null
                        computer: null
                      game: null
                      choices: []
                      events: []
                      events_from: 0
                      seconds_left: null
                      next_room: null
                      record: null
        '400':
          description: |-
            - `malformed_json`: The body is not JSON, or has a name twice in one object.
            - `bad_header`: The Host header is impossible.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                malformed_json:
                  $ref: '#/components/examples/malformed_json'
                bad_header:
                  $ref: '#/components/examples/bad_header'
        '403':
          description: '- `bad_token`: The token has no place in that room.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                bad_token:
                  $ref: '#/components/examples/bad_token'
        '404':
          description: |-
            - `rooms_off`: This service has no database for rooms.
            - `no_such_room`: No room has that id, or it has expired.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rooms_off:
                  $ref: '#/components/examples/rooms_off'
                no_such_room:
                  $ref: '#/components/examples/no_such_room'
        '408':
          description: '- `request_timeout`: The body was not complete in 10 seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                request_timeout:
                  $ref: '#/components/examples/request_timeout'
        '409':
          description: |-
            - `name_taken`: Someone in the room has that name.
            - `room_full`: A room has 12 places, counting computer players.
            - `already_started`: The room is no longer waiting for players.
            - `not_finished`: A rematch before the end.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                name_taken:
                  $ref: '#/components/examples/name_taken'
                room_full:
                  $ref: '#/components/examples/room_full'
                already_started:
                  $ref: '#/components/examples/already_started'
                during_the_game:
                  summary: During the game
                  value:
                    title: Conflict
                    status: 409
                    detail: A rematch has to wait for the end of this game.
                    code: not_finished
                  x-request:
                    token: 6e340b9cffb37a989ca544e6bb780a2c
        '413':
          description: '- `body_too_large`: The body is over 1 MiB.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                body_too_large:
                  $ref: '#/components/examples/body_too_large'
        '415':
          description: '- `unsupported_media_type`: The body is labelled as something other than JSON.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unsupported_media_type:
                  $ref: '#/components/examples/unsupported_media_type'
        '422':
          description: |-
            - `invalid_request`: A field is missing, unknown, illegal or in the URL.
            - `invalid_state`: Not a state, damaged, or signed with a key that is not here.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
                invalid_state:
                  $ref: '#/components/examples/invalid_state'
        '500':
          description: '- `internal_error`: A fault in the service.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: |-
            - `overloaded`: Too many long, large or waiting requests are under way. See `Retry-After`.
            - `rooms_unavailable`: The database is down, or holds too many rooms.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                overloaded:
                  $ref: '#/components/examples/overloaded'
                rooms_unavailable:
                  $ref: '#/components/examples/rooms_unavailable'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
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
              examples:
                bad_header:
                  $ref: '#/components/examples/bad_header'
        '500':
          description: '- `internal_error`: A fault in the service.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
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
              examples:
                bad_header:
                  $ref: '#/components/examples/bad_header'
        '500':
          description: '- `internal_error`: A fault in the service.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '- `not_ready`: The server is shutting down.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_ready:
                  $ref: '#/components/examples/not_ready'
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
              examples:
                bad_header:
                  $ref: '#/components/examples/bad_header'
        '500':
          description: '- `internal_error`: A fault in the service.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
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
              examples:
                bad_header:
                  $ref: '#/components/examples/bad_header'
        '500':
          description: '- `internal_error`: A fault in the service.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '- `not_ready`: The server is shutting down.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_ready:
                  $ref: '#/components/examples/not_ready'
  /features:
    get:
      operationId: getFeatures
      tags: [Service]
      summary: Find what this service has turned on
      description: So that an app offers rooms only where there are some.
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Features'
              examples:
                with_no_rooms:
                  summary: With no rooms
                  value:
                    rooms: false
        '400':
          description: '- `bad_header`: The Host header is impossible.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                bad_header:
                  $ref: '#/components/examples/bad_header'
        '500':
          description: '- `internal_error`: A fault in the service.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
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
              examples:
                bad_header:
                  $ref: '#/components/examples/bad_header'
        '500':
          description: '- `internal_error`: A fault in the service.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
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
              examples:
                bad_header:
                  $ref: '#/components/examples/bad_header'
        '500':
          description: '- `internal_error`: A fault in the service.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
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
              examples:
                bad_header:
                  $ref: '#/components/examples/bad_header'
        '500':
          description: '- `internal_error`: A fault in the service.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
components:
  schemas:
    RuleOverrides:
      description: A preset, and any rules to change in it. A meld worth 0 is off.
      type: object
      properties:
        preset:
          description: The rules to start from. If left out, `classic`; but for `/dice/best`, `kingdom_come`.
          anyOf:
          - $ref: '#/components/schemas/PresetName'
          - type: 'null'
        dice_count:
          type: [integer, 'null']
          description: How many dice a turn starts with.
          minimum: 5
          maximum: 6
        single:
          description: Points for one die, for the faces 1 to 6. Some faces must score, and not all.
          anyOf:
          - $ref: '#/components/schemas/PointsPerFace'
          - type: 'null'
        three_of_a_kind:
          description: Points for three alike, for the faces 1 to 6.
          anyOf:
          - $ref: '#/components/schemas/PointsPerFace'
          - type: 'null'
        four_of_a_kind:
          description: Points for four alike, for the faces 1 to 6.
          anyOf:
          - $ref: '#/components/schemas/PointsPerFace'
          - type: 'null'
        five_of_a_kind:
          description: Points for five alike, for the faces 1 to 6.
          anyOf:
          - $ref: '#/components/schemas/PointsPerFace'
          - type: 'null'
        six_of_a_kind:
          description: Points for six alike, for the faces 1 to 6.
          anyOf:
          - $ref: '#/components/schemas/PointsPerFace'
          - type: 'null'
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
        full_house_bonus:
          type: [integer, 'null']
          description: A full house scores its triple plus this, if the triple scores and that is more.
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
        toxic_twos:
          type: [boolean, 'null']
          description: Whether four or more 2s are a farkle, whatever else is thrown.
        must_keep_all:
          type: [boolean, 'null']
          description: Whether a keep is illegal if a larger one contains it and scores at least as much.
        jokers:
          type: [boolean, 'null']
          description: Whether a throw may hold the face 0, which stands for any face in any meld but
            a single.
        lone_jokers:
          type: [boolean, 'null']
          description: Whether a joker may be kept alone, as the best single. It needs `jokers`.
        add_to_triple:
          type: [boolean, 'null']
          description: Whether a later die may join three or more alike that were kept in this turn, until
            hot dice. It cannot go with jokers or loaded dice.
        target:
          type: [integer, 'null']
          description: The score to bank in order to win, unless there are rounds.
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
        equal_turns:
          type: [boolean, 'null']
          description: Whether the later seats, and only they, get a last turn once the target is banked.
        rounds:
          type: [integer, 'null']
          description: If not 0, the highest score after this many rounds wins, and there is no target.
          minimum: 0
          maximum: 100
        exact_target:
          type: [boolean, 'null']
          description: Whether a player must land on the target. A throw that can only pass it ends the
            turn.
        instant_win_faces:
          description: A throw of all the dice that all show one of these faces wins.
          anyOf:
          - $ref: '#/components/schemas/FaceSet'
          - type: 'null'
        forced_hot_dice:
          type: [boolean, 'null']
          description: Whether banking on hot dice is forbidden.
        piggyback:
          type: [boolean, 'null']
          description: Whether the next player may take over a banked turn's points and leftover dice.
        farkle_penalty:
          type: [integer, 'null']
          description: Points taken off the score for a streak of farkles.
          minimum: 0
          maximum: 100000
          multipleOf: 50
        farkle_streak:
          type: [integer, 'null']
          description: How many farkles in a row cost the penalty or a bank, if any. The count then restarts.
          minimum: 1
          maximum: 10
        penalty_stops_at_zero:
          type: [boolean, 'null']
          description: Whether a penalty stops at 0, or may go below it.
        playoff:
          type: [boolean, 'null']
          description: Whether those who tie for the highest score at the end play on, a turn each, for
            the win.
        roll_after_triple:
          type: [boolean, 'null']
          description: Whether banking a keep that scores three or more alike is forbidden.
        rising_minimum:
          type: [boolean, 'null']
          description: Whether a bank must be more than another player's bank that ended the turn before.
        bumping:
          type: [boolean, 'null']
          description: Whether a bank that lands exactly on a rival's score strikes out their last bank.
        farkles_strike_bank:
          type: [boolean, 'null']
          description: Whether a streak of farkles strikes out the player's last bank, before any penalty.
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
            minimum: 0
            maximum: 6
        triple:
          description: 'Under `add_to_triple`, the open triple: three or more alike that were kept since
            the last throw of all the dice, such as [2, 2, 2].'
          anyOf:
          - $ref: '#/components/schemas/FaceList'
          - type: 'null'
        keep:
          description: The faces to score. If left out, the best choice.
          anyOf:
          - $ref: '#/components/schemas/FaceList'
          - type: 'null'
        language:
          type: [string, 'null']
          description: 'Adds `words` to the reply, and to a refusal: sentences for players in `en`, `de`,
            `fr` or `es`. `de-AT` is `de`, and any other language is `en`.'
          minLength: 1
          maxLength: 64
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
            minimum: 0
            maximum: 6
        triple:
          description: 'Under `add_to_triple`, the open triple: three or more alike that were kept since
            the last throw of all the dice, such as [2, 2, 2].'
          anyOf:
          - $ref: '#/components/schemas/FaceList'
          - type: 'null'
        language:
          type: [string, 'null']
          description: 'Adds `words` to the reply, and to a refusal: sentences for players in `en`, `de`,
            `fr` or `es`. `de-AT` is `de`, and any other language is `en`.'
          minLength: 1
          maxLength: 64
      required: [dice]
      additionalProperties: false
    AllChoicesRequest:
      type: object
      properties:
        rules:
          description: '`classic` if left out.'
          anyOf:
          - $ref: '#/components/schemas/RuleOverrides'
          - type: 'null'
        triple:
          description: 'Under `add_to_triple`, the open triple: three or more alike that were kept since
            the last throw of all the dice, such as [2, 2, 2].'
          anyOf:
          - $ref: '#/components/schemas/FaceList'
          - type: 'null'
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
            title: FaceList
            items:
              type: integer
              minimum: 0
              maximum: 6
      required: [throws]
      additionalProperties: false
    RulesRequest:
      type: object
      properties:
        rules:
          description: '`classic` if left out.'
          anyOf:
          - $ref: '#/components/schemas/RuleOverrides'
          - type: 'null'
        language:
          type: [string, 'null']
          description: 'Adds `words` to the reply, and to a refusal: sentences for players in `en`, `de`,
            `fr` or `es`. `de-AT` is `de`, and any other language is `en`.'
          minLength: 1
          maxLength: 64
      additionalProperties: false
    Die:
      description: One die. Each face comes up in proportion to its weight, and not all may be 0.
      type: object
      properties:
        weights:
          description: For the faces 1 to 6. All are 1 if this is left out.
          anyOf:
          - $ref: '#/components/schemas/WeightList'
          - type: 'null'
        joker:
          type: [integer, 'null']
          description: The joker's weight; 0 if left out. It needs the rule `jokers`.
          minimum: 0
          maximum: 1000
        name:
          type: [string, 'null']
          description: 'In a request, in place of the weights: a name from `/dice`. Letter case, punctuation
            and the word "die" make no difference. A reply has the weights instead.'
          minLength: 1
          maxLength: 64
    NewGameRequest:
      type: object
      properties:
        rules:
          description: '`classic` if left out.'
          anyOf:
          - $ref: '#/components/schemas/RuleOverrides'
          - type: 'null'
        players:
          description: Names in playing order. Two players if left out.
          anyOf:
          - $ref: '#/components/schemas/NameList'
          - type: 'null'
        scores:
          description: 'Starting scores, exactly one for each player: a handicap, or a game carried over.
            Each is below the target, and puts its player on board unless it is 0.'
          anyOf:
          - $ref: '#/components/schemas/ScoreList'
          - type: 'null'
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
        loadouts:
          description: Each player's own dice, exactly one list for each player. A list is filled up with
            fair dice, so `[]` is all fair. Loaded dice cannot go with `piggyback`.
          anyOf:
          - $ref: '#/components/schemas/LoadoutList'
          - type: 'null'
        same_throws:
          type: [boolean, 'null']
          description: True gives everyone who plays this `seed` the same dice, whatever they decide,
            as for a daily challenge. It needs a `seed` and exactly one player.
        language:
          type: [string, 'null']
          description: 'Adds `words` to the reply, and to a refusal: sentences for players in `en`, `de`,
            `fr` or `es`. `de-AT` is `de`, and any other language is `en`.'
          minLength: 1
          maxLength: 64
      additionalProperties: false
    AdvanceRequest:
      type: object
      properties:
        state:
          type: string
          description: A game's `state`, unchanged.
          minLength: 1
          maxLength: 32768
        action:
          description: 'What to do, such as {"type": "roll"}.'
          $ref: '#/components/schemas/GameAction'
        language:
          type: [string, 'null']
          description: 'Adds `words` to the reply, and to a refusal: sentences for players in `en`, `de`,
            `fr` or `es`. `de-AT` is `de`, and any other language is `en`.'
          minLength: 1
          maxLength: 64
      required: [action, state]
      additionalProperties: false
    ReplayRequest:
      type: object
      properties:
        state:
          type: string
          description: A game's `state`, unchanged.
          minLength: 1
          maxLength: 32768
        actions:
          description: Played in order. With none, the reply shows where the game stands.
          anyOf:
          - $ref: '#/components/schemas/ActionList'
          - type: 'null'
        language:
          type: [string, 'null']
          description: 'Adds `words` to the reply, and to a refusal: sentences for players in `en`, `de`,
            `fr` or `es`. `de-AT` is `de`, and any other language is `en`.'
          minLength: 1
          maxLength: 64
      required: [state]
      additionalProperties: false
    OfferRequest:
      description: A banked turn that the mover may take over, as a game's `turn.offer` has it.
      type: object
      properties:
        points:
          type: integer
          description: What the turn would start with.
          minimum: 50
          maximum: 100000
          multipleOf: 50
        dice_left:
          type: integer
          description: How many dice that roll throws.
          minimum: 1
          maximum: 6
        triple:
          description: The open triple that comes with it, if any.
          anyOf:
          - $ref: '#/components/schemas/FaceList'
          - type: 'null'
      required: [dice_left, points]
      additionalProperties: false
    AdviceRequest:
      type: object
      properties:
        rules:
          description: '`classic` if left out.'
          anyOf:
          - $ref: '#/components/schemas/RuleOverrides'
          - type: 'null'
        scores:
          description: In playing order, the mover's first; each below the target, and on board unless
            it is 0. If left out, the mover is on board and plays for points.
          anyOf:
          - $ref: '#/components/schemas/ScoreList'
          - type: 'null'
        round:
          type: [integer, 'null']
          description: Under `rounds`, the round under way, from 1. It is needed once a score is not 0.
          minimum: 1
          maximum: 100
        seat:
          type: [integer, 'null']
          description: The mover's seat, from 0, though `scores` start with the mover. Under `rounds`
            or `equal_turns` it is needed once a score is not 0.
          minimum: 0
          maximum: 11
        players_to_come:
          type: [integer, 'null']
          description: If given, this is the mover's last turn, and that many of the next `scores` still
            have one. The rest are done, and may be at or past the target. Only for rules with `final_round`,
            `equal_turns` or `rounds`. It will do in place of `round` and `seat`.
          minimum: 0
          maximum: 11
        farkles:
          description: Each player's farkles in a row, in the order of `scores`; none if left out.
          anyOf:
          - $ref: '#/components/schemas/StreakList'
          - type: 'null'
        min_bank:
          type: [integer, 'null']
          description: As a game's `turn.min_bank`, for `rising_minimum`; the rules' own if left out.
          minimum: 0
          maximum: 100000
          multipleOf: 50
        last_bank:
          type: [integer, 'null']
          description: The mover's last bank, for `farkles_strike_bank`; their whole score if left out.
          minimum: 0
          maximum: 100000
          multipleOf: 50
        dice:
          description: The faces on the table. Leave out at a turn's start.
          anyOf:
          - $ref: '#/components/schemas/FaceList'
          - type: 'null'
        dice_left:
          type: [integer, 'null']
          description: 'In place of `dice`, once the keep is made: how many dice a roll would throw, which
            is all of them on hot dice. The actions are then a bare roll and, if allowed, a bare bank.'
          minimum: 1
          maximum: 6
        turn_points:
          type: [integer, 'null']
          description: The points set aside before `dice` or, with `dice_left`, in all; 0 if left out.
          minimum: 0
          maximum: 100000
          multipleOf: 50
        loadouts:
          description: Each player's dice, in the order of `scores`; or one, with none.
          anyOf:
          - $ref: '#/components/schemas/LoadoutList'
          - type: 'null'
        hand:
          description: For each of `dice`, or of those left, its index in the mover's loadout, rising.
            It is needed if they are fewer than all and the mover's dice differ.
          anyOf:
          - $ref: '#/components/schemas/IndexList'
          - type: 'null'
        triple:
          description: 'Under `add_to_triple`, the open triple: three or more alike that were kept since
            the last throw of all the dice, such as [2, 2, 2].'
          anyOf:
          - $ref: '#/components/schemas/FaceList'
          - type: 'null'
        offer:
          description: Under `piggyback`, at a turn's start; none if left out.
          anyOf:
          - $ref: '#/components/schemas/OfferRequest'
          - type: 'null'
        language:
          type: [string, 'null']
          description: 'Adds `words` to the reply, and to a refusal: sentences for players in `en`, `de`,
            `fr` or `es`. `de-AT` is `de`, and any other language is `en`.'
          minLength: 1
          maxLength: 64
      additionalProperties: false
    StateRequest:
      type: object
      properties:
        state:
          type: string
          description: A game's `state`, unchanged.
          minLength: 1
          maxLength: 32768
        language:
          type: [string, 'null']
          description: 'Adds `words` to the reply, and to a refusal: sentences for players in `en`, `de`,
            `fr` or `es`. `de-AT` is `de`, and any other language is `en`.'
          minLength: 1
          maxLength: 64
      required: [state]
      additionalProperties: false
    StrategyRequest:
      type: object
      properties:
        rules:
          description: '`classic` if left out.'
          anyOf:
          - $ref: '#/components/schemas/RuleOverrides'
          - type: 'null'
        scores:
          description: In playing order, the mover's first; each below the target, and on board unless
            it is 0. If left out, the mover is on board and plays for points.
          anyOf:
          - $ref: '#/components/schemas/ScoreList'
          - type: 'null'
        round:
          type: [integer, 'null']
          description: Under `rounds`, the round under way, from 1. It is needed once a score is not 0.
          minimum: 1
          maximum: 100
        seat:
          type: [integer, 'null']
          description: The mover's seat, from 0, though `scores` start with the mover. Under `rounds`
            or `equal_turns` it is needed once a score is not 0.
          minimum: 0
          maximum: 11
        players_to_come:
          type: [integer, 'null']
          description: If given, this is the mover's last turn, and that many of the next `scores` still
            have one. The rest are done, and may be at or past the target. Only for rules with `final_round`,
            `equal_turns` or `rounds`. It will do in place of `round` and `seat`.
          minimum: 0
          maximum: 11
        farkles:
          description: Each player's farkles in a row, in the order of `scores`; none if left out.
          anyOf:
          - $ref: '#/components/schemas/StreakList'
          - type: 'null'
        min_bank:
          type: [integer, 'null']
          description: As a game's `turn.min_bank`, for `rising_minimum`; the rules' own if left out.
          minimum: 0
          maximum: 100000
          multipleOf: 50
        last_bank:
          type: [integer, 'null']
          description: The mover's last bank, for `farkles_strike_bank`; their whole score if left out.
          minimum: 0
          maximum: 100000
          multipleOf: 50
        language:
          type: [string, 'null']
          description: 'Adds `words` to the reply, and to a refusal: sentences for players in `en`, `de`,
            `fr` or `es`. `de-AT` is `de`, and any other language is `en`.'
          minLength: 1
          maxLength: 64
      additionalProperties: false
    ReviewRequest:
      type: object
      properties:
        state:
          type: string
          description: A game's `state`, unchanged.
          minLength: 1
          maxLength: 32768
        actions:
          description: 'The `actions` of each reply since that state, in order: never an `auto`.'
          anyOf:
          - $ref: '#/components/schemas/ActionList'
          - type: 'null'
        in_parts:
          type: [boolean, 'null']
          description: True lets a review that runs out of work stop early, and say so in `actions_left`.
            Otherwise it covers all the actions, but by points and with no chances.
        language:
          type: [string, 'null']
          description: 'Adds `words` to the reply, and to a refusal: sentences for players in `en`, `de`,
            `fr` or `es`. `de-AT` is `de`, and any other language is `en`.'
          minLength: 1
          maxLength: 64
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
        loadout:
          description: The player's dice. `by_dice` then has only the row for all of them.
          anyOf:
          - $ref: '#/components/schemas/Loadout'
          - type: 'null'
        language:
          type: [string, 'null']
          description: 'Adds `words` to the reply, and to a refusal: sentences for players in `en`, `de`,
            `fr` or `es`. `de-AT` is `de`, and any other language is `en`.'
          minLength: 1
          maxLength: 64
      additionalProperties: false
    BestDiceRequest:
      type: object
      properties:
        rules:
          description: '`kingdom_come` if left out.'
          anyOf:
          - $ref: '#/components/schemas/RuleOverrides'
          - type: 'null'
        bag:
          type: array
          description: The dice that a player owns, with repeats. Fair dice are always to be had.
          minItems: 1
          maxItems: 300
          items:
            $ref: '#/components/schemas/Die'
        rival:
          description: The other player's dice; fair if left out.
          anyOf:
          - $ref: '#/components/schemas/Loadout'
          - type: 'null'
      required: [bag]
      additionalProperties: false
    OpenRoomRequest:
      type: object
      properties:
        rules:
          description: '`classic` if left out.'
          anyOf:
          - $ref: '#/components/schemas/RuleOverrides'
          - type: 'null'
        name:
          type: string
          description: The player's name, such as "Ada".
          minLength: 1
          maxLength: 64
        loadout:
          description: The player's own dice, if the room has `loaded_dice`.
          anyOf:
          - $ref: '#/components/schemas/Loadout'
          - type: 'null'
        token:
          type: [string, 'null']
          description: A random secret of your own, which makes it safe to send a join again. If left
            out, the service makes one.
          minLength: 22
          maxLength: 128
        seconds_per_move:
          type: [integer, 'null']
          description: At least 5, or 0 for no clock; 60 if left out.
          minimum: 0
          maximum: 86400
        loaded_dice:
          type: [boolean, 'null']
          description: True lets each player bring a `loadout`.
        language:
          type: [string, 'null']
          description: 'Adds `words` to the reply, and to a refusal: sentences for players in `en`, `de`,
            `fr` or `es`. `de-AT` is `de`, and any other language is `en`.'
          minLength: 1
          maxLength: 64
      required: [name]
      additionalProperties: false
    JoinRoomRequest:
      type: object
      properties:
        name:
          type: string
          description: The player's name, such as "Ada".
          minLength: 1
          maxLength: 64
        loadout:
          description: The player's own dice, if the room has `loaded_dice`.
          anyOf:
          - $ref: '#/components/schemas/Loadout'
          - type: 'null'
        token:
          type: [string, 'null']
          description: A random secret of your own, which makes it safe to send a join again. If left
            out, the service makes one.
          minLength: 22
          maxLength: 128
        language:
          type: [string, 'null']
          description: 'Adds `words` to the reply, and to a refusal: sentences for players in `en`, `de`,
            `fr` or `es`. `de-AT` is `de`, and any other language is `en`.'
          minLength: 1
          maxLength: 64
      required: [name]
      additionalProperties: false
    StartRoomRequest:
      type: object
      properties:
        token:
          type: string
          description: The one that opening or joining this room gave.
          minLength: 22
          maxLength: 128
        computers:
          description: A level for each computer player to add.
          anyOf:
          - $ref: '#/components/schemas/LevelList'
          - type: 'null'
        language:
          type: [string, 'null']
          description: 'Adds `words` to the reply, and to a refusal: sentences for players in `en`, `de`,
            `fr` or `es`. `de-AT` is `de`, and any other language is `en`.'
          minLength: 1
          maxLength: 64
      required: [token]
      additionalProperties: false
    RoomMoveRequest:
      type: object
      properties:
        token:
          type: string
          description: The one that opening or joining this room gave.
          minLength: 22
          maxLength: 128
        action:
          description: 'A roll or a bank, such as {"type": "roll", "step": 0}.'
          $ref: '#/components/schemas/GameAction'
        language:
          type: [string, 'null']
          description: 'Adds `words` to the reply, and to a refusal: sentences for players in `en`, `de`,
            `fr` or `es`. `de-AT` is `de`, and any other language is `en`.'
          minLength: 1
          maxLength: 64
      required: [action, token]
      additionalProperties: false
    LeaveRoomRequest:
      type: object
      properties:
        token:
          type: string
          description: The one that opening or joining this room gave.
          minLength: 22
          maxLength: 128
        name:
          type: [string, 'null']
          description: 'For the host, before the start: someone else to remove.'
          minLength: 1
          maxLength: 64
        language:
          type: [string, 'null']
          description: 'Adds `words` to the reply, and to a refusal: sentences for players in `en`, `de`,
            `fr` or `es`. `de-AT` is `de`, and any other language is `en`.'
          minLength: 1
          maxLength: 64
      required: [token]
      additionalProperties: false
    TokenRequest:
      type: object
      properties:
        token:
          type: string
          description: The one that opening or joining this room gave.
          minLength: 22
          maxLength: 128
        language:
          type: [string, 'null']
          description: 'Adds `words` to the reply, and to a refusal: sentences for players in `en`, `de`,
            `fr` or `es`. `de-AT` is `de`, and any other language is `en`.'
          minLength: 1
          maxLength: 64
      required: [token]
      additionalProperties: false
    GameAction:
      description: One thing that a player does. A field that its `type` does not take is refused.
      type: object
      properties:
        type:
          type: string
          description: |-
            - `roll`: start a turn or, with `keep`, set those dice aside and throw the rest.
            - `bank`: keep some dice and bank the turn.
            - `pass`: skip the rest of this turn. Its points are lost, but it is no farkle.
            - `auto`: the computer plays. Server dice only.
            - `record`: end the turn with a total, under the usual minimums. Manual dice only.
            - `set_score`: correct a score. The player is on board unless it is 0. Manual dice only.
            - `join`: take a new last seat, with no points.
            - `leave`: the seat is skipped from now on and cannot win. A last remaining player wins.
            - `time_out`: the player took too long. The turn is lost, and counts as a farkle.
            - `come_back`: someone who left takes their seat again, with their score. Manual dice only.
          enum: [roll, bank, pass, auto, record, set_score, join, leave, time_out, come_back]
        keep:
          description: 'For `roll` and `bank`: the faces to keep, not their positions. Leave it out at
            a turn''s start. A `bank` without it takes the best choice that can be banked. A joker is
            0.'
          anyOf:
          - $ref: '#/components/schemas/FaceList'
          - type: 'null'
        dice:
          description: 'For `roll`: the faces that came up, in the order of the player''s loadout, if
            any. Manual dice need it; server dice refuse it.'
          anyOf:
          - $ref: '#/components/schemas/FaceList'
          - type: 'null'
        piggyback:
          type: [boolean, 'null']
          description: 'For `roll`: true takes `turn.offer`, in place of starting afresh.'
        level:
          description: 'For `auto`: `easy` takes the most points and banks at 300, `normal` plays for
            expected points, and `best`, the default, follows the advice.'
          anyOf:
          - $ref: '#/components/schemas/ComputerLevel'
          - type: 'null'
        seats:
          description: 'For `auto`: play turn after turn, 100 at most, while one of these seats is up.
            It stops sooner if its work runs out, so send it again while one is still up. If none is,
            or the game is over, nothing happens. Without it, `auto` plays the rest of this turn, whoever''s
            it is.'
          anyOf:
          - $ref: '#/components/schemas/SeatList'
          - type: 'null'
        points:
          type: [integer, 'null']
          description: '`record` needs it: the whole turn''s points. 0 is a farkle.'
          minimum: 0
          maximum: 100000
          multipleOf: 50
        seat:
          type: [integer, 'null']
          description: '`set_score`, `leave` and `come_back` need it: whom they are about.'
          minimum: 0
          maximum: 2147483647
        score:
          type: [integer, 'null']
          description: '`set_score` needs it: below the target, and below 0 only under a penalty.'
          minimum: -100000
          maximum: 100000
          multipleOf: 50
        name:
          type: [string, 'null']
          description: '`join` needs it: the new player''s name.'
          minLength: 1
          maxLength: 64
        player:
          type: [integer, 'null']
          description: 'For any type: the action is refused unless this seat is up.'
          minimum: 0
          maximum: 2147483647
        positions:
          description: 'For `roll` and `bank`: the dice to keep, as indexes into the throw, in place of
            `keep` or agreeing with it. A roll needs them if its choice has `ways`.'
          anyOf:
          - $ref: '#/components/schemas/IndexList'
          - type: 'null'
        loadout:
          description: 'For `join`: the new player''s dice, filled up with fair ones.'
          anyOf:
          - $ref: '#/components/schemas/Loadout'
          - type: 'null'
        step:
          type: [integer, 'null']
          description: 'For any type: the `game.step` that the player saw. At any other step the action
            is refused, so a move that is sent twice is played once.'
          minimum: 0
          maximum: 1000000000
      required: [type]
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
        full_house_bonus:
          type: integer
          description: A full house scores its triple plus this, if the triple scores and that is more.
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
        toxic_twos:
          type: boolean
          description: Whether four or more 2s are a farkle, whatever else is thrown.
        must_keep_all:
          type: boolean
          description: Whether a keep is illegal if a larger one contains it and scores at least as much.
        jokers:
          type: boolean
          description: Whether a throw may hold the face 0, which stands for any face in any meld but
            a single.
        lone_jokers:
          type: boolean
          description: Whether a joker may be kept alone, as the best single. It needs `jokers`.
        add_to_triple:
          type: boolean
          description: Whether a later die may join three or more alike that were kept in this turn, until
            hot dice. It cannot go with jokers or loaded dice.
        target:
          type: integer
          description: The score to bank in order to win, unless there are rounds.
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
        equal_turns:
          type: boolean
          description: Whether the later seats, and only they, get a last turn once the target is banked.
        rounds:
          type: integer
          description: If not 0, the highest score after this many rounds wins, and there is no target.
          minimum: 0
          maximum: 100
        exact_target:
          type: boolean
          description: Whether a player must land on the target. A throw that can only pass it ends the
            turn.
        instant_win_faces:
          type: array
          description: A throw of all the dice that all show one of these faces wins.
          minItems: 0
          maxItems: 6
          items:
            type: integer
            minimum: 1
            maximum: 6
        forced_hot_dice:
          type: boolean
          description: Whether banking on hot dice is forbidden.
        piggyback:
          type: boolean
          description: Whether the next player may take over a banked turn's points and leftover dice.
        farkle_penalty:
          type: integer
          description: Points taken off the score for a streak of farkles.
          minimum: 0
          maximum: 100000
          multipleOf: 50
        farkle_streak:
          type: integer
          description: How many farkles in a row cost the penalty or a bank, if any. The count then restarts.
          minimum: 1
          maximum: 10
        penalty_stops_at_zero:
          type: boolean
          description: Whether a penalty stops at 0, or may go below it.
        playoff:
          type: boolean
          description: Whether those who tie for the highest score at the end play on, a turn each, for
            the win.
        roll_after_triple:
          type: boolean
          description: Whether banking a keep that scores three or more alike is forbidden.
        rising_minimum:
          type: boolean
          description: Whether a bank must be more than another player's bank that ended the turn before.
        bumping:
          type: boolean
          description: Whether a bank that lands exactly on a rival's score strikes out their last bank.
        farkles_strike_bank:
          type: boolean
          description: Whether a streak of farkles strikes out the player's last bank, before any penalty.
      required: [add_to_triple, bumping, dice_count, equal_turns, exact_target, farkle_penalty, farkle_streak,
        farkles_strike_bank, final_round, five_of_a_kind, forced_hot_dice, four_and_pair, four_of_a_kind,
        full_house, full_house_bonus, high_run, instant_win_faces, jokers, lone_jokers, low_run, minimum_bank,
        must_keep_all, no_score, opening_score, penalty_stops_at_zero, piggyback, playoff, repeated_pairs,
        rising_minimum, roll_after_triple, rounds, run, single, six_of_a_kind, target, three_of_a_kind,
        three_pairs, toxic_twos, two_triplets]
    IntegerList:
      type: array
      items:
        type: integer
    Meld:
      description: Dice that score together.
      type: object
      properties:
        kind:
          description: 'The rule that scores it, or `added` for dice that join the open triple. Known
            values: `single`, `three_of_a_kind`, `four_of_a_kind`, `five_of_a_kind`, `six_of_a_kind`,
            `three_pairs`, `four_and_pair`, `two_triplets`, `full_house`, `run`, `low_run`, `high_run`,
            `no_score`, `added`. More may be added.'
          type: string
        dice:
          description: Its faces, sorted.
          type: array
          items:
            type: integer
        points:
          description: What it is worth.
          type: integer
        read_as:
          description: The faces that its dice were scored as, sorted. Null if it uses no joker.
          anyOf:
          - $ref: '#/components/schemas/IntegerList'
          - type: 'null'
      required: [dice, kind, points, read_as]
    Words:
      description: Sentences for players. The wording may change. Names are in them as plain text.
      type: object
      properties:
        language:
          description: The one that was asked for or, if there is no such catalogue, `en`.
          type: string
        summary:
          description: The reply in a sentence or two.
          type: string
        lines:
          description: One for each of the reply's `events` or, in a reply that has no such field, for
            each of its `choices`, its advised `actions`, or its `melds` and then its `notes`.
          type: array
          items:
            type: string
      required: [language, lines, summary]
    ScoreReply:
      description: A throw and one choice. A farkle has 0 points, 0 dice left and empty lists.
      type: object
      properties:
        keep:
          description: The faces kept, sorted. A joker is 0.
          type: array
          items:
            type: integer
        positions:
          description: Ascending indexes into the throw; the earliest where dice are equal.
          type: array
          items:
            type: integer
        points:
          description: The worth of this keep alone, by its best split into melds.
          type: integer
        dice_left:
          description: 'How many dice the next roll throws: all of them, not 0, on hot dice.'
          type: integer
        hot_dice:
          description: Whether every die thrown is kept.
          type: boolean
        melds:
          description: The best split, by falling points.
          type: array
          items:
            $ref: '#/components/schemas/Meld'
        triple:
          description: 'Under `add_to_triple`, the triple that is open after this keep: send it as `triple`
            with the next throw. Otherwise null.'
          anyOf:
          - $ref: '#/components/schemas/IntegerList'
          - type: 'null'
        dice:
          description: The throw, as it was sent.
          type: array
          items:
            type: integer
        farkle:
          description: Whether nothing scores.
          type: boolean
        words:
          description: Only if the request had a `language`.
          anyOf:
          - $ref: '#/components/schemas/Words'
          - type: 'null'
      required: [dice, dice_left, farkle, hot_dice, keep, melds, points, positions, triple]
    Choice:
      description: A legal keep, and what comes of it.
      type: object
      properties:
        keep:
          description: The faces kept, sorted. A joker is 0.
          type: array
          items:
            type: integer
        positions:
          description: Ascending indexes into the throw; the earliest where dice are equal.
          type: array
          items:
            type: integer
        points:
          description: The worth of this keep alone, by its best split into melds.
          type: integer
        dice_left:
          description: 'How many dice the next roll throws: all of them, not 0, on hot dice.'
          type: integer
        hot_dice:
          description: Whether every die thrown is kept.
          type: boolean
        melds:
          description: The best split, by falling points.
          type: array
          items:
            $ref: '#/components/schemas/Meld'
        triple:
          description: 'Under `add_to_triple`, the triple that is open after this keep: send it as `triple`
            with the next throw. Otherwise null.'
          anyOf:
          - $ref: '#/components/schemas/IntegerList'
          - type: 'null'
      required: [dice_left, hot_dice, keep, melds, points, positions, triple]
    ChoicesReply:
      type: object
      properties:
        dice:
          description: The throw, as it was sent.
          type: array
          items:
            type: integer
        farkle:
          description: Whether nothing scores.
          type: boolean
        choices:
          description: 'Each legal keep once: by falling points and dice left, then faces.'
          type: array
          items:
            $ref: '#/components/schemas/Choice'
        words:
          description: Only if the request had a `language`.
          anyOf:
          - $ref: '#/components/schemas/Words'
          - type: 'null'
      required: [choices, dice, farkle]
    BriefChoice:
      type: object
      properties:
        keep:
          description: The faces kept, sorted.
          type: array
          items:
            type: integer
        points:
          description: What they are worth.
          type: integer
        dice_left:
          description: 'How many dice the next roll throws: all of them, not 0, on hot dice.'
          type: integer
        hot_dice:
          description: Whether every die thrown is kept.
          type: boolean
        triple:
          description: As in `/choices`, but left out if there is none.
          anyOf:
          - $ref: '#/components/schemas/IntegerList'
          - type: 'null'
      required: [dice_left, hot_dice, keep, points]
    ThrowChoices:
      type: object
      properties:
        dice:
          description: The throw, sorted.
          type: array
          items:
            type: integer
        choices:
          description: Each legal keep, in the order of `/choices`. A farkle has none.
          type: array
          items:
            $ref: '#/components/schemas/BriefChoice'
      required: [choices, dice]
    AllChoicesReply:
      type: object
      properties:
        throws:
          description: Every distinct throw, from one die up.
          type: array
          items:
            $ref: '#/components/schemas/ThrowChoices'
      required: [throws]
    BatchResult:
      type: object
      properties:
        points:
          description: The best choice's points.
          type: integer
        farkle:
          description: Whether nothing scores.
          type: boolean
        hot_dice:
          description: Whether the best choice keeps every die.
          type: boolean
      required: [farkle, hot_dice, points]
    BatchReply:
      type: object
      properties:
        results:
          description: One for each throw, in order.
          type: array
          items:
            $ref: '#/components/schemas/BatchResult'
      required: [results]
    Preset:
      description: Rules with a name.
      type: object
      properties:
        name:
          description: What to send as `preset`.
          type: string
        description:
          description: Where these rules come from, and what sets them apart.
          type: string
        rules:
          $ref: '#/components/schemas/FullRules'
      required: [description, name, rules]
    PresetsReply:
      type: object
      properties:
        presets:
          description: The default comes first.
          type: array
          items:
            $ref: '#/components/schemas/Preset'
      required: [presets]
    MeldRow:
      description: A meld as a rules screen lists it.
      type: object
      properties:
        kind:
          description: 'The rule that scores it, or `added` for dice that join the open triple. Known
            values: `single`, `three_of_a_kind`, `four_of_a_kind`, `five_of_a_kind`, `six_of_a_kind`,
            `three_pairs`, `four_and_pair`, `two_triplets`, `full_house`, `run`, `low_run`, `high_run`,
            `no_score`, `added`. More may be added.'
          type: string
        dice:
          description: Its faces, sorted.
          type: array
          items:
            type: integer
        points:
          description: What it is worth.
          type: integer
        read_as:
          description: The faces that its dice were scored as, sorted. Null if it uses no joker.
          anyOf:
          - $ref: '#/components/schemas/IntegerList'
          - type: 'null'
        any_face:
          description: Whether this row stands for all six faces, as they have one price. It is false
            for a meld that is not priced by face, such as three pairs.
          type: boolean
      required: [any_face, dice, kind, points, read_as]
    RuleNote:
      description: What one rule means at this table.
      type: object
      properties:
        rule:
          description: The rule's name, by which an app can put its own words for `text`.
          type: string
        text:
          description: An English sentence. The wording may change.
          type: string
      required: [rule, text]
    RuleSheet:
      description: What a rules screen shows.
      type: object
      properties:
        rules:
          $ref: '#/components/schemas/FullRules'
        melds:
          description: Each meld that can be thrown and is not always outscored, with one row for each
            face where faces differ. `dice` are an example, and keeping them scores `points`.
          type: array
          items:
            $ref: '#/components/schemas/MeldRow'
        notes:
          description: A sentence for each other rule that has an effect.
          type: array
          items:
            $ref: '#/components/schemas/RuleNote'
        without_effect:
          description: The rules that are on but make no difference, as other rules cancel or outscore
            them.
          type: array
          items:
            type: string
        words:
          description: Only if the request had a `language`.
          anyOf:
          - $ref: '#/components/schemas/Words'
          - type: 'null'
      required: [melds, notes, rules, without_effect]
    NamedDie:
      description: A die that can be asked for by its name alone.
      type: object
      properties:
        name:
          description: As the game spells it.
          type: string
        weights:
          description: For the faces 1 to 6.
          type: array
          items:
            type: integer
        joker:
          description: The joker's weight.
          type: integer
      required: [joker, name, weights]
    NamedDiceReply:
      type: object
      properties:
        dice:
          description: By name.
          type: array
          items:
            $ref: '#/components/schemas/NamedDie'
      required: [dice]
    Phase:
      type: string
      enum: [roll, choose, finished]
    DiceSource:
      type: string
      enum: [server, manual]
    Player:
      description: Whoever has a seat.
      type: object
      properties:
        name:
          description: As it was sent. Treat it as text, never as markup.
          type: string
        score:
          description: Banked points, without the turn's. A penalty can make it negative.
          type: integer
        on_board:
          description: Whether the player has banked or been given a score. It outlasts a penalty.
          type: boolean
        farkles:
          description: 'A streak, not a total: the farkles in a row. It goes back to 0 on a bank, and
            on reaching `farkle_streak` even if there is no penalty.'
          type: integer
        turns:
          description: Finished turns.
          type: integer
        active:
          description: False once the player has left. They keep their seat and their score.
          type: boolean
        loadout:
          description: All of their dice, in full. Null if they are all fair.
          anyOf:
          - $ref: '#/components/schemas/Loadout'
          - type: 'null'
        farkles_to_penalty:
          description: How many more farkles in a row bring a penalty or a strike. Null if none can.
          type: [integer, 'null']
        opening_score:
          description: What their first bank needs, while that is to come and needs more than later ones
            do.
          type: [integer, 'null']
        banks:
          description: What can be struck out, oldest first. Null without `bumping` or `farkles_strike_bank`.
          anyOf:
          - $ref: '#/components/schemas/IntegerList'
          - type: 'null'
      required: [active, banks, farkles, farkles_to_penalty, loadout, name, on_board, opening_score, score,
        turns]
    Offer:
      description: A banked turn that the mover may take over, with a roll that has `piggyback`.
      type: object
      properties:
        points:
          description: What the turn would start with. They are lost on a farkle.
          type: integer
        dice_left:
          description: How many dice that roll throws.
          type: integer
        triple:
          description: The open triple that comes with it, or null.
          anyOf:
          - $ref: '#/components/schemas/IntegerList'
          - type: 'null'
      required: [dice_left, points, triple]
    Turn:
      description: The turn that is under way.
      type: object
      properties:
        points:
          description: Points set aside and at risk, without the dice on the table.
          type: integer
        kept:
          description: The faces set aside since the last throw of all the dice, keep by keep.
          type: array
          items:
            type: integer
        dice:
          description: 'The throw on the table. Empty unless the phase is `choose`: a farkle''s dice are
            only in its `rolled` event.'
          type: array
          items:
            type: integer
        hand:
          description: For each of `dice`, its die's index in the mover's loadout. Null if they have none.
          anyOf:
          - $ref: '#/components/schemas/IntegerList'
          - type: 'null'
        min_bank:
          description: The least turn total that this player may bank.
          type: integer
        goal:
          description: 'A turn total, not a score: the least that may be banked and reaches the target.
            On a last turn, the least that passes every rival, or 0 if the mover leads. Null before the
            last of `rounds`, and once the game is over. Reaching it need not win: see `wins`.'
          type: [integer, 'null']
        offer:
          description: Null unless there is one to take.
          anyOf:
          - $ref: '#/components/schemas/Offer'
          - type: 'null'
        triple:
          description: Under `add_to_triple`, the kept dice that later ones may join. Otherwise null.
          anyOf:
          - $ref: '#/components/schemas/IntegerList'
          - type: 'null'
      required: [dice, goal, hand, kept, min_bank, offer, points, triple]
    Game:
      description: The read-only view of a game, safe to show to every player. Seats count from 0.
      type: object
      properties:
        id:
          description: The same for the game's whole life.
          type: string
        step:
          description: 'How many actions have been played: neither turns nor requests.'
          type: integer
        phase:
          description: '`roll` when a turn is about to start, `choose` when dice are on the table.'
          $ref: '#/components/schemas/Phase'
        rules:
          $ref: '#/components/schemas/FullRules'
        dice_source:
          description: Who throws the dice.
          $ref: '#/components/schemas/DiceSource'
        seeded:
          description: Whether the dice come from a seed.
          type: boolean
        same_throws:
          description: Whether everyone who plays its seed gets the same dice.
          type: boolean
        players:
          description: By seat. Seats are never renumbered.
          type: array
          items:
            $ref: '#/components/schemas/Player'
        current:
          description: The seat that is up; in a finished game, the one that was up last.
          type: integer
        turn:
          $ref: '#/components/schemas/Turn'
        round:
          description: From 1, and it stays when the game ends. Null without `rounds`.
          type: [integer, 'null']
        closer:
          description: The seat that began the final round, or null. It may be 0.
          type: [integer, 'null']
        contenders:
          description: The seats in the latest play-off, with any that left. Null if there has been none.
          anyOf:
          - $ref: '#/components/schemas/IntegerList'
          - type: 'null'
        winner:
          description: A seat, which may be 0. Null until the end, and if everyone left. After an instant
            win it need not have the highest score.
          type: [integer, 'null']
        standings:
          description: 'Seats: the winner, then by score and seat; those who left come last.'
          type: array
          items:
            type: integer
      required: [closer, contenders, current, dice_source, id, phase, players, round, rules, same_throws,
        seeded, standings, step, turn, winner]
    WayList:
      type: array
      items:
        type: array
        items:
          type: integer
    GameChoice:
      description: A choice in a game, with what banking it would do.
      type: object
      properties:
        keep:
          description: The faces kept, sorted. A joker is 0.
          type: array
          items:
            type: integer
        positions:
          description: Ascending indexes into the throw; the earliest where dice are equal.
          type: array
          items:
            type: integer
        points:
          description: The worth of this keep alone, by its best split into melds.
          type: integer
        dice_left:
          description: 'How many dice the next roll throws: all of them, not 0, on hot dice.'
          type: integer
        hot_dice:
          description: Whether every die thrown is kept.
          type: boolean
        melds:
          description: The best split, by falling points.
          type: array
          items:
            $ref: '#/components/schemas/Meld'
        triple:
          description: 'Under `add_to_triple`, the triple that is open after this keep: send it as `triple`
            with the next throw. Otherwise null.'
          anyOf:
          - $ref: '#/components/schemas/IntegerList'
          - type: 'null'
        turn_points:
          description: The turn's total with this keep.
          type: integer
        can_bank:
          description: Whether this choice may be banked.
          type: boolean
        wins:
          description: Whether banking it is allowed, and ends the game with the mover as its winner.
          type: boolean
        bank_refusal:
          description: 'The error code that banking it would get. Known values: `must_roll`, `below_minimum`.
            More may be added.'
          type: [string, 'null']
        loses:
          description: Whether banking it is allowed, and leaves the mover unable to win unless a rival
            leaves.
          type: boolean
        ways:
          description: Where unlike dice show these faces, the `positions` of each way to keep them. A
            roll must then send one. Null if there is only one way.
          anyOf:
          - $ref: '#/components/schemas/WayList'
          - type: 'null'
      required: [bank_refusal, can_bank, dice_left, hot_dice, keep, loses, melds, points, positions, triple,
        turn_points, ways, wins]
    MeldList:
      type: array
      items:
        $ref: '#/components/schemas/Meld'
    Event:
      description: Something that happened. Skip the types that you do not know.
      type: object
      properties:
        type:
          description: 'What happened. Known values: `turn_started`, `piggybacked`, `rolled`, `kept`,
            `hot_dice`, `farkled`, `penalized`, `overshot`, `banked`, `bumped`, `passed`, `timed_out`,
            `score_set`, `joined`, `left`, `came_back`, `final_round`, `playoff`, `instant_win`, `won`.
            More may be added.'
          type: string
        player:
          description: The seat that it happened to.
          type: integer
        dice:
          description: '`rolled`: the throw.'
          anyOf:
          - $ref: '#/components/schemas/IntegerList'
          - type: 'null'
        hand:
          description: '`rolled`: as `turn.hand`. Left out for fair dice.'
          anyOf:
          - $ref: '#/components/schemas/IntegerList'
          - type: 'null'
        keep:
          description: '`kept`: the faces.'
          anyOf:
          - $ref: '#/components/schemas/IntegerList'
          - type: 'null'
        positions:
          description: '`kept`: their indexes in the throw.'
          anyOf:
          - $ref: '#/components/schemas/IntegerList'
          - type: 'null'
        melds:
          description: '`kept`: how they score.'
          anyOf:
          - $ref: '#/components/schemas/MeldList'
          - type: 'null'
        points:
          description: '`kept`, `banked`, `piggybacked`: how many. `penalized`: how many were taken, above
            0.'
          type: integer
        turn_points:
          description: '`kept`: the turn''s total so far.'
          type: integer
        lost:
          description: '`farkled`, `passed`, `timed_out`, `overshot`, `left`: the turn''s points, now
            gone. `bumped`: the points taken off the score.'
          type: integer
        score:
          description: '`banked`, `bumped`, `penalized`, `score_set`, `won`: the score after.'
          type: integer
        seats:
          description: '`playoff`: its contenders, of whom `player` is the first.'
          anyOf:
          - $ref: '#/components/schemas/IntegerList'
          - type: 'null'
        tied:
          description: '`won`: the other seats with that score, if the winner won by getting there first.'
          anyOf:
          - $ref: '#/components/schemas/IntegerList'
          - type: 'null'
        round:
          description: '`turn_started`: as `game.round`. Left out with no `rounds`.'
          type: integer
        struck:
          description: '`bumped`, `penalized`: the bank that was struck out, if one was.'
          type: integer
        triple:
          description: '`kept`, `piggybacked`: the triple that is now open. Left out if none is.'
          anyOf:
          - $ref: '#/components/schemas/IntegerList'
          - type: 'null'
        on_offer:
          description: '`turn_started`: the points of `turn.offer`. Left out if there is none.'
          type: integer
      required: [player, type]
    GameReply:
      type: object
      properties:
        state:
          description: The whole game, signed and URL-safe. Store it, and send it unchanged.
          type: string
        game:
          $ref: '#/components/schemas/Game'
        choices:
          description: The legal keeps of the dice on the table, by points, which is not by merit.
          type: array
          items:
            $ref: '#/components/schemas/GameChoice'
        events:
          description: What this request made happen, in order.
          type: array
          items:
            $ref: '#/components/schemas/Event'
        actions:
          description: The actions played, with each `auto` spelled out as its rolls and bank.
          type: array
          items:
            $ref: '#/components/schemas/GameAction'
        words:
          description: Only if the request had a `language`.
          anyOf:
          - $ref: '#/components/schemas/Words'
          - type: 'null'
      required: [actions, choices, events, game, state]
    ChanceList:
      type: array
      items:
        type: number
        format: double
    AdvisedAction:
      description: A legal move, and what it is worth.
      type: object
      properties:
        action:
          description: Send it as it is; a manual roll adds its `dice`.
          $ref: '#/components/schemas/GameAction'
        positions:
          description: The indexes of its keep in the throw.
          type: array
          items:
            type: integer
        win_chance:
          description: The mover's, after this action.
          type: [number, 'null']
          format: double
        expected_points:
          description: The turn's final worth after this action.
          type: number
          format: double
        farkle_chance:
          description: The chance that this roll farkles; 0 for a bank.
          type: number
          format: double
      required: [action, expected_points, farkle_chance, positions, win_chance]
    Advice:
      description: The figures are the first action's or, if the dice end the turn, those of its end.
      type: object
      properties:
        objective:
          description: 'What the actions are ranked by: the exact chance to win, an estimate of it, or,
            with no rival, expected points. Known values: `win`, `estimate`, `points`. More may be added.'
          type: string
        win_chance:
          description: The mover's, to beat everyone. Null for `points`.
          type: [number, 'null']
          format: double
        win_chances:
          description: By seat or, for `/advice`, as `scores` are. They sum to 1. Null for `points`.
          anyOf:
          - $ref: '#/components/schemas/ChanceList'
          - type: 'null'
        expected_points:
          description: The turn's final worth under play that maximises it.
          type: number
          format: double
        actions:
          description: Every legal roll and bank, best first; a bank first on a tie. With a loadout, a
            keep has a roll for each way to leave different dice.
          type: array
          items:
            $ref: '#/components/schemas/AdvisedAction'
        words:
          description: Only if the request had a `language`.
          anyOf:
          - $ref: '#/components/schemas/Words'
          - type: 'null'
      required: [actions, expected_points, objective, win_chance, win_chances]
    BankRange:
      description: Turn totals at which to bank, with both ends included.
      type: object
      properties:
        low:
          description: The least.
          type: integer
        high:
          description: The greatest. Null means every total from `low` up.
          type: [integer, 'null']
      required: [high, low]
    DiceStrategy:
      description: When to bank with some number of dice left.
      type: object
      properties:
        dice:
          description: 'How many dice a roll would throw: all of them on hot dice.'
          type: integer
        bank:
          description: Rising, and counting the last keep. At any other total, roll.
          type: array
          items:
            $ref: '#/components/schemas/BankRange'
      required: [bank, dice]
    Strategy:
      description: 'A plan for a whole turn with fair dice: when the advice is to bank.'
      type: object
      properties:
        objective:
          description: 'What the advice goes by, as in `/advice`. Known values: `win`, `estimate`, `points`.
            More may be added.'
          type: string
        by_dice:
          description: From one die up.
          type: array
          items:
            $ref: '#/components/schemas/DiceStrategy'
        words:
          description: Only if the request had a `language`.
          anyOf:
          - $ref: '#/components/schemas/Words'
          - type: 'null'
      required: [by_dice, objective]
    ReviewedTurn:
      description: A finished turn.
      type: object
      properties:
        player:
          description: Whose turn it was.
          type: integer
        ended:
          description: 'How it ended. Known values: `banked`, `farkled`, `passed`, `timed_out`, `overshot`,
            `instant_win`, `left`. More may be added.'
          type: string
        points:
          description: What was banked; 0 if nothing was.
          type: integer
        score:
          description: The player's score after it, and after any penalty.
          type: integer
        win_chances:
          description: Each seat's after it. Null for `points`.
          anyOf:
          - $ref: '#/components/schemas/ChanceList'
          - type: 'null'
      required: [ended, player, points, score, win_chances]
    Decision:
      description: A roll or a bank made with dice on the table or with an offer, or any pass or time-out.
      type: object
      properties:
        index:
          description: Its place in the request's `actions`.
          type: integer
        turn:
          description: Its place in `turns`; null if that turn is unfinished.
          type: [integer, 'null']
        player:
          description: Who made it.
          type: integer
        dice:
          description: The throw on the table. Empty at a turn's start.
          type: array
          items:
            type: integer
        turn_points:
          description: The points set aside before those dice.
          type: integer
        action:
          description: What was played, with its `keep` spelled out.
          $ref: '#/components/schemas/GameAction'
        best:
          description: The advice's first action, or else a pass that lost nothing.
          $ref: '#/components/schemas/GameAction'
        win_chance_lost:
          description: How much better `best` is. Null for `points`.
          type: [number, 'null']
          format: double
        expected_points_lost:
          description: The same in points. Where there are chances it is against the action with the most
            expected points, which need not be `best`.
          type: number
          format: double
        grade:
          description: 'By the chance lost or, with none, by the points. Known values: `best`, `inaccuracy`,
            `mistake`, `blunder`. More may be added.'
          type: string
        hand:
          description: 'As `turn.hand`: which dice those were. Null for fair dice.'
          anyOf:
          - $ref: '#/components/schemas/IntegerList'
          - type: 'null'
        triple:
          description: 'As `turn.triple`: the one that was open, or null.'
          anyOf:
          - $ref: '#/components/schemas/IntegerList'
          - type: 'null'
        offer:
          description: 'As `turn.offer`: what could be taken, or null.'
          anyOf:
          - $ref: '#/components/schemas/Offer'
          - type: 'null'
      required: [action, best, dice, expected_points_lost, grade, hand, index, offer, player, triple,
        turn, turn_points, win_chance_lost]
    PlayerReview:
      description: What one player did in the request's `actions`.
      type: object
      properties:
        turns:
          description: As the game counts them, so leaving is not one.
          type: integer
        farkles:
          description: 'Their farkles and time-outs: a total, unlike a game''s streak.'
          type: integer
        hot_dice:
          description: How often they had hot dice.
          type: integer
        best_turn:
          description: Their largest bank.
          type: integer
        points_banked:
          description: The sum of their banks, before penalties.
          type: integer
        win_chance_lost:
          description: The sum over their decisions. Null for `points`.
          type: [number, 'null']
          format: double
        expected_points_lost:
          description: The sum over their decisions.
          type: number
          format: double
        luck:
          description: How much their own throws and records moved their chance, in all. Null for `points`.
          type: [number, 'null']
          format: double
        luck_points:
          description: How much those moved their turns' expected points, under any objective.
          type: number
          format: double
      required: [best_turn, expected_points_lost, farkles, hot_dice, luck, luck_points, points_banked,
        turns, win_chance_lost]
    ReviewReply:
      description: Lists of chances cover the seats as they are at the end, with 0 before a join.
      type: object
      properties:
        state:
          description: The state after the actions that were reviewed, from which a review can go on.
          type: string
        objective:
          description: 'The weakest that any turn was judged by. Known values: `win`, `estimate`, `points`.
            More may be added.'
          type: string
        win_chances:
          description: Each seat's before the actions. Null for `points`.
          anyOf:
          - $ref: '#/components/schemas/ChanceList'
          - type: 'null'
        turns:
          description: The finished turns, in order.
          type: array
          items:
            $ref: '#/components/schemas/ReviewedTurn'
        decisions:
          description: In order.
          type: array
          items:
            $ref: '#/components/schemas/Decision'
        players:
          description: By seat.
          type: array
          items:
            $ref: '#/components/schemas/PlayerReview'
        actions_left:
          description: 'How many of the last `actions` are not reviewed yet: send those on from `state`.
            It is 0 unless the request had `in_parts`.'
          type: integer
        words:
          description: Only if the request had a `language`.
          anyOf:
          - $ref: '#/components/schemas/Words'
          - type: 'null'
      required: [actions_left, decisions, objective, players, state, turns, win_chances]
    DiceOdds:
      description: The odds of one roll.
      type: object
      properties:
        dice:
          description: How many dice are rolled.
          type: integer
        farkle_chance:
          description: The chance that nothing scores.
          type: number
          format: double
        hot_dice_chance:
          description: The chance that all of them can be kept.
          type: number
          format: double
        bank_at:
          description: The least turn total at which banking beats rolling; null if none is below the
            target.
          type: [integer, 'null']
      required: [bank_at, dice, farkle_chance, hot_dice_chance]
    OddsReply:
      description: The odds of a turn that is played for points.
      type: object
      properties:
        expected_points:
          description: A whole turn's worth under play that maximises it.
          type: number
          format: double
        by_dice:
          description: From one die up. With a `loadout`, only the row for all the dice.
          type: array
          items:
            $ref: '#/components/schemas/DiceOdds'
        words:
          description: Only if the request had a `language`.
          anyOf:
          - $ref: '#/components/schemas/Words'
          - type: 'null'
      required: [by_dice, expected_points]
    DiceSet:
      description: Some dice from the bag, filled up with fair ones.
      type: object
      properties:
        picks:
          description: Indexes into `bag`, rising. Fair dice are never picked.
          type: array
          items:
            type: integer
        loadout:
          description: 'The picks in that order, then any fair dice: ready for a game.'
          type: array
          items:
            $ref: '#/components/schemas/Die'
        win_chance:
          description: 'Against `rival`: the mean of starting and going second, as `/advice` gives them.
            Null if that gives none for some of the sets.'
          type: [number, 'null']
          format: double
        expected_points:
          description: A turn's worth, as `/odds` gives it.
          type: number
          format: double
        farkle_chance:
          description: The chance that a throw of all these dice scores nothing.
          type: number
          format: double
      required: [expected_points, farkle_chance, loadout, picks, win_chance]
    BestDice:
      description: The best sets that a search of the bag found, and the rules that they are best under.
      type: object
      properties:
        sets:
          description: Up to five that throw differently, best first. With no `win_chance` they go by
            their chance in a plain race to the target or, if that is too long to work out, by points.
          type: array
          items:
            $ref: '#/components/schemas/DiceSet'
        rules:
          $ref: '#/components/schemas/FullRules'
      required: [rules, sets]
    RoomPlayer:
      description: Whoever has a place in a room.
      type: object
      properties:
        name:
          description: No other player in the room has it. Treat it as text, never as markup.
          type: string
        loadout:
          description: All of their dice. Null if they are all fair.
          anyOf:
          - $ref: '#/components/schemas/Loadout'
          - type: 'null'
        computer:
          description: 'A computer player''s level. Null for a person. Known values: `easy`, `normal`,
            `best`. More may be added.'
          type: [string, 'null']
      required: [computer, loadout, name]
    RoomRecord:
      description: A whole game, ready for `/games/review`.
      type: object
      properties:
        state:
          description: The game's first state.
          type: string
        actions:
          description: All that were played. A review takes 1,000 at a time.
          type: array
          items:
            $ref: '#/components/schemas/GameAction'
      required: [actions, state]
    Room:
      description: One game for people on separate devices.
      type: object
      properties:
        id:
          description: It cannot be guessed. Whoever has it may watch, and join before the start.
          type: string
        version:
          description: It rises with each change. Send it as `after` to wait for the next.
          type: integer
        status:
          description: 'A room is also finished if no person is left, or its game is too long. Known values:
            `waiting`, `playing`, `finished`. More may be added.'
          type: string
        rules:
          $ref: '#/components/schemas/FullRules'
        seconds_per_move:
          description: 0 if there is no clock.
          type: integer
        loaded_dice:
          description: Whether players may bring a `loadout`.
          type: boolean
        host:
          description: The name of the player who starts the game. It passes on if they leave.
          type: string
        players:
          description: As they came or, after the start, by seat.
          type: array
          items:
            $ref: '#/components/schemas/RoomPlayer'
        game:
          description: Null before the start.
          anyOf:
          - $ref: '#/components/schemas/Game'
          - type: 'null'
        choices:
          description: The mover's legal keeps, as in `/games`.
          type: array
          items:
            $ref: '#/components/schemas/GameChoice'
        events:
          description: Those since version `after`, or that a POST caused.
          type: array
          items:
            $ref: '#/components/schemas/Event'
        events_from:
          description: How many of the game's events came before those.
          type: integer
        seconds_left:
          description: For the move that is due. Null with no clock.
          type: [number, 'null']
          format: double
        next_room:
          description: The id of the rematch, once someone has asked for it.
          type: [string, 'null']
        record:
          description: Null until a game has ended.
          anyOf:
          - $ref: '#/components/schemas/RoomRecord'
          - type: 'null'
        words:
          description: Only if the request had a `language`.
          anyOf:
          - $ref: '#/components/schemas/Words'
          - type: 'null'
      required: [choices, events, events_from, game, host, id, loaded_dice, next_room, players, record,
        rules, seconds_left, seconds_per_move, status, version]
    RoomPlace:
      description: A place in a room.
      type: object
      properties:
        token:
          description: The player's secret for this room. Store it, and show it to nobody.
          type: string
        room:
          $ref: '#/components/schemas/Room'
        words:
          description: Only if the request had a `language`.
          anyOf:
          - $ref: '#/components/schemas/Words'
          - type: 'null'
      required: [room, token]
    Health:
      type: object
      properties:
        status:
          description: Always `ok`.
          type: string
      required: [status]
    Features:
      type: object
      properties:
        rooms:
          description: Whether rooms are on. Their database may still be down.
          type: boolean
      required: [rooms]
    FieldError:
      type: object
      properties:
        pointer:
          description: A JSON Pointer into the request, such as `/dice/2`.
          type: string
        detail:
          description: What to change there.
          type: string
      required: [detail, pointer]
    FieldErrorList:
      type: array
      items:
        $ref: '#/components/schemas/FieldError'
    Problem:
      description: An error, as RFC 9457 has it.
      type: object
      properties:
        title:
          description: The name of the HTTP status.
          type: string
        status:
          description: The HTTP status.
          type: integer
        detail:
          description: What to change, for a person to read. The wording may change.
          type: string
        code:
          description: 'What went wrong, for a program to test. Known values: `malformed_json`, `bad_header`,
            `no_signing_key`, `bad_token`, `not_host`, `rooms_off`, `no_such_room`, `not_found`, `method_not_allowed`,
            `request_timeout`, `stale_step`, `game_over`, `not_your_turn`, `wrong_dice_source`, `too_late`,
            `bad_seat`, `no_offer`, `nothing_to_keep`, `keep_required`, `illegal_keep`, `over_target`,
            `ambiguous_keep`, `wrong_dice`, `must_roll`, `below_minimum`, `name_taken`, `room_full`, `fair_dice_only`,
            `already_started`, `not_started`, `not_finished`, `body_too_large`, `unsupported_media_type`,
            `invalid_request`, `invalid_state`, `unsupported_version`, `too_many_throws`, `rate_limited`,
            `internal_error`, `not_ready`, `overloaded`, `rooms_unavailable`. More may be added.'
          type: string
        errors:
          description: Up to 20 of the fields at fault.
          anyOf:
          - $ref: '#/components/schemas/FieldErrorList'
          - type: 'null'
        ways:
          description: '`ambiguous_keep`: the `positions` of each way to keep.'
          anyOf:
          - $ref: '#/components/schemas/WayList'
          - type: 'null'
        words:
          description: For a refused move, if the request had a `language`.
          anyOf:
          - $ref: '#/components/schemas/Words'
          - type: 'null'
      required: [code, detail, status, title]
    PresetName:
      type: string
      enum: [classic, basic, cardgames, playmonster, zilch, kingdom_come, greed, facebook, dice_10000,
        code_fellows]
    PointsPerFace:
      type: array
      minItems: 6
      maxItems: 6
      items:
        type: integer
        minimum: 0
        maximum: 100000
        multipleOf: 50
    FaceSet:
      type: array
      minItems: 0
      maxItems: 6
      items:
        type: integer
        minimum: 1
        maximum: 6
    FaceList:
      type: array
      minItems: 1
      maxItems: 6
      items:
        type: integer
        minimum: 0
        maximum: 6
    WeightList:
      type: array
      minItems: 6
      maxItems: 6
      items:
        type: integer
        minimum: 0
        maximum: 1000
    NameList:
      type: array
      minItems: 1
      maxItems: 12
      items:
        type: string
        minLength: 1
        maxLength: 64
    ScoreList:
      type: array
      minItems: 1
      maxItems: 12
      items:
        type: integer
        minimum: -100000
        maximum: 100000
        multipleOf: 50
    LoadoutList:
      type: array
      minItems: 1
      maxItems: 12
      items:
        type: array
        minItems: 0
        maxItems: 6
        items:
          $ref: '#/components/schemas/Die'
    ActionList:
      type: array
      minItems: 0
      maxItems: 1000
      items:
        $ref: '#/components/schemas/GameAction'
    StreakList:
      type: array
      minItems: 1
      maxItems: 12
      items:
        type: integer
        minimum: 0
        maximum: 10
    IndexList:
      type: array
      minItems: 1
      maxItems: 6
      items:
        type: integer
        minimum: 0
        maximum: 5
    Loadout:
      type: array
      minItems: 0
      maxItems: 6
      items:
        $ref: '#/components/schemas/Die'
    LevelList:
      type: array
      minItems: 0
      maxItems: 11
      items:
        $ref: '#/components/schemas/ComputerLevel'
    ComputerLevel:
      type: string
      enum: [easy, normal, best]
    SeatList:
      type: array
      minItems: 0
      maxItems: 12
      items:
        type: integer
        minimum: 0
        maximum: 2147483647
  examples:
    invalid_request:
      summary: No action
      value:
        title: Unprocessable Content
        status: 422
        detail: '/action: This field is required. What to do, such as {"type": "roll"}.'
        code: invalid_request
        errors:
        - pointer: /action
          detail: 'This field is required. What to do, such as {"type": "roll"}.'
    stale_step:
      summary: Sent twice
      value:
        title: Conflict
        status: 409
        detail: This action is for step 0, and the game is at step 1. Look at the game again before you
          move.
        code: stale_step
        errors:
        - pointer: /action
          detail: This action is for step 0, and the game is at step 1. Look at the game again before
            you move.
    game_over:
      summary: After the end
      value:
        title: Conflict
        status: 409
        detail: The game is over. Start a new one.
        code: game_over
        errors:
        - pointer: /action
          detail: The game is over. Start a new one.
    not_your_turn:
      summary: Out of turn
      value:
        title: Conflict
        status: 409
        detail: Seat 0 is up, not seat 1.
        code: not_your_turn
        errors:
        - pointer: /action
          detail: Seat 0 is up, not seat 1.
    wrong_dice_source:
      summary: Real dice in a game of server dice
      value:
        title: Conflict
        status: 409
        detail: 'Sending `dice` is only for a game created with "dice_source": "manual".'
        code: wrong_dice_source
        errors:
        - pointer: /action
          detail: 'Sending `dice` is only for a game created with "dice_source": "manual".'
    too_late:
      summary: Joining a final round
      value:
        title: Conflict
        status: 409
        detail: Nobody can join once the final round has begun.
        code: too_late
        errors:
        - pointer: /action
          detail: Nobody can join once the final round has begun.
    bad_seat:
      summary: An empty seat
      value:
        title: Conflict
        status: 409
        detail: Nobody is playing in seat 2. The active seats are [0, 1].
        code: bad_seat
        errors:
        - pointer: /action
          detail: Nobody is playing in seat 2. The active seats are [0, 1].
    no_offer:
      summary: Nothing to take over
      value:
        title: Conflict
        status: 409
        detail: 'There is no turn to take over: `turn.offer` is null. Leave `piggyback` out.'
        code: no_offer
        errors:
        - pointer: /action
          detail: 'There is no turn to take over: `turn.offer` is null. Leave `piggyback` out.'
    nothing_to_keep:
      summary: Banking before a roll
      value:
        title: Conflict
        status: 409
        detail: No dice are on the table. Start the turn with a roll that keeps nothing.
        code: nothing_to_keep
        errors:
        - pointer: /action
          detail: No dice are on the table. Start the turn with a roll that keeps nothing.
    keep_required:
      summary: Rolling without keeping
      value:
        title: Conflict
        status: 409
        detail: 'Keep some dice before rolling again, such as "keep": [5, 5].'
        code: keep_required
        errors:
        - pointer: /action
          detail: 'Keep some dice before rolling again, such as "keep": [5, 5].'
    illegal_keep:
      summary: A die that does not score
      value:
        title: Conflict
        status: 409
        detail: Every kept die must score, and [3] does not. Keeping [5, 5] scores the most.
        code: illegal_keep
        errors:
        - pointer: /action
          detail: Every kept die must score, and [3] does not. Keeping [5, 5] scores the most.
    over_target:
      summary: Past an exact target
      value:
        title: Conflict
        status: 409
        detail: That makes a turn of 1000, and 500 lands on the target. Keep less.
        code: over_target
        errors:
        - pointer: /action
          detail: That makes a turn of 1000, and 500 lands on the target. Keep less.
    ambiguous_keep:
      summary: Two unlike dice show that face
      value:
        title: Conflict
        status: 409
        detail: 'Unlike dice show [1]. Say which to keep, as `positions`: [0] or [2].'
        code: ambiguous_keep
        errors:
        - pointer: /action
          detail: 'Unlike dice show [1]. Say which to keep, as `positions`: [0] or [2].'
        ways: [[0], [2]]
    wrong_dice:
      summary: No dice sent
      value:
        title: Conflict
        status: 409
        detail: 'This roll throws 6 of the dice: send that many faces in `dice`.'
        code: wrong_dice
        errors:
        - pointer: /action
          detail: 'This roll throws 6 of the dice: send that many faces in `dice`.'
    must_roll:
      summary: Banking forced hot dice
      value:
        title: Conflict
        status: 409
        detail: These rules forbid banking on hot dice. Roll again, or keep fewer dice.
        code: must_roll
        errors:
        - pointer: /action
          detail: These rules forbid banking on hot dice. Roll again, or keep fewer dice.
    below_minimum:
      summary: Under the minimum
      value:
        title: Conflict
        status: 409
        detail: This bank needs a turn of 300, and it has 50.
        code: below_minimum
        errors:
        - pointer: /action
          detail: This bank needs a turn of 300, and it has 50.
    no_such_room:
      summary: An old link
      value:
        title: Not Found
        status: 404
        detail: No room has this id. A room is deleted 7 days after its last change.
        code: no_such_room
    name_taken:
      summary: A name that is taken
      value:
        title: Conflict
        status: 409
        detail: Someone in this room has that name. Choose another.
        code: name_taken
    fair_dice_only:
      summary: Loaded dice
      value:
        title: Conflict
        status: 409
        detail: This room has fair dice only. Leave `loadout` out.
        code: fair_dice_only
    not_started:
      summary: Too early
      value:
        title: Conflict
        status: 409
        detail: The host has not started the game yet.
        code: not_started
    not_host:
      summary: By a guest
      value:
        title: Forbidden
        status: 403
        detail: Only the room's host may do that.
        code: not_host
    room_full:
      summary: Too many computers
      value:
        title: Conflict
        status: 409
        detail: A room has 12 places, and 10 are free.
        code: room_full
    already_started:
      summary: Too late
      value:
        title: Conflict
        status: 409
        detail: This room is playing. Anyone may still watch.
        code: already_started
    bad_token:
      summary: A made-up token
      value:
        title: Forbidden
        status: 403
        detail: This token has no place in this room. Send the one that joining it gave.
        code: bad_token
    not_finished:
      summary: During the game
      value:
        title: Conflict
        status: 409
        detail: A rematch has to wait for the end of this game.
        code: not_finished
    rooms_unavailable:
      summary: Too many rooms
      value:
        title: Service Unavailable
        status: 503
        detail: This service holds as many rooms as it may. Try again later.
        code: rooms_unavailable
    malformed_json:
      summary: A shell took the quotes
      value:
        title: Bad Request
        status: 400
        detail: 'The body is not JSON: Expecting property name enclosed in double quotes at line 1, column
          2. Names need straight double quotes, which a shell may remove: {"dice": [1]}.'
        code: malformed_json
    bad_header:
      summary: An impossible host
      value:
        title: Bad Request
        status: 400
        detail: Correct the Host header.
        code: bad_header
    no_signing_key:
      summary: From another machine
      value:
        title: Forbidden
        status: 403
        detail: This server has no signing key, so it starts games only for its own machine. Set FARKLE_SIGNING_KEYS
          to a key from `farkle keygen`, and restart it.
        code: no_signing_key
    request_timeout:
      summary: A stalled upload
      value:
        title: Request Timeout
        status: 408
        detail: Send the whole body within 10 seconds.
        code: request_timeout
    body_too_large:
      summary: Over the limit
      value:
        title: Content Too Large
        status: 413
        detail: The body must be at most 1 MiB. Split the request.
        code: body_too_large
    unsupported_media_type:
      summary: XML
      value:
        title: Unsupported Media Type
        status: 415
        detail: 'Send JSON with Content-Type: application/json, not "text/xml".'
        code: unsupported_media_type
    invalid_state:
      summary: A state cut short
      value:
        title: Unprocessable Content
        status: 422
        detail: This state is damaged, or was signed with a key that is not in use here. Give it exactly
          as it was received.
        code: invalid_state
        errors:
        - pointer: /state
          detail: This state is damaged, or was signed with a key that is not in use here. Give it exactly
            as it was received.
    unsupported_version:
      summary: From a later release
      value:
        title: Unprocessable Content
        status: 422
        detail: This state has format v9; this release reads v1 and v2. Upgrade it.
        code: unsupported_version
        errors:
        - pointer: /state
          detail: This state has format v9; this release reads v1 and v2. Upgrade it.
    too_many_throws:
      summary: A game that never ends
      value:
        title: Unprocessable Content
        status: 422
        detail: The computer stops after 5000 rolls in one go. Play fewer turns at once.
        code: too_many_throws
        errors:
        - pointer: /actions/2
          detail: The computer stops after 5000 rolls in one go. Play fewer turns at once.
    rooms_off:
      summary: No database
      value:
        title: Not Found
        status: 404
        detail: This service has no rooms. Its operator can turn them on with FARKLE_ROOMS_URL.
        code: rooms_off
    internal_error:
      summary: A fault
      value:
        title: Internal Server Error
        status: 500
        detail: The service failed. Your state is unharmed; report the X-Request-ID header.
        code: internal_error
    not_ready:
      summary: Shutting down
      value:
        title: Service Unavailable
        status: 503
        detail: This server is shutting down. Use another.
        code: not_ready
    overloaded:
      summary: A flood
      value:
        title: Service Unavailable
        status: 503
        detail: Too many requests that compute are under way. Send the same request again in a moment.
        code: overloaded
x-example-states:
- state: v2.eyJkaWNlX2NvdW50Ijo2LCJzaW5nbGUiOlsxMDAsMCwwLDAsNTAsMF0sInRocmVlX29mX2Ffa2luZCI6WzEwMDAsMjAwLDMwMCw0MDAsNTAwLDYwMF0sImZvdXJfb2ZfYV9raW5kIjpbMTAwMCwxMDAwLDEwMDAsMTAwMCwxMDAwLDEwMDBdLCJzaXhfb2ZfYV9raW5kIjpbMzAwMCwzMDAwLDMwMDAsMzAwMCwzMDAwLDMwMDBdLCJ0aHJlZV9wYWlycyI6MTUwMCwicmVwZWF0ZWRfcGFpcnMiOnRydWUsInJ1biI6MjUwMCwidGFyZ2V0IjoxMDAwMCwiZmFya2xlX3N0cmVhayI6M30.eyJpZCI6IjVkNDE0MDJhYmM0YjJhNzZiOTcxOWQ5MTEwMTdjNTkyIiwiZGljZV9zb3VyY2UiOiJzZXJ2ZXIiLCJwbGF5ZXJzIjpbeyJuYW1lIjoiQWRhIn0seyJuYW1lIjoiQm8ifV0sInNlZWRfZGlnZXN0IjoiMjczNzEzNTMwOGRjMDk3NGU1M2IzMDQ4MThhMjY0OGE1MDQ0NTlkYTc4YmZhZjY0ODhjMmQ5ZjFmYzgxNzEzOCJ9.4LZ3_i5vKmqboH89GubpFChUykHz6Bt2-C16-HDUTpo
  game:
    players: [Ada, Bo]
    seed: docs
  actions: []
- state: v2.eyJkaWNlX2NvdW50Ijo2LCJzaW5nbGUiOlsxMDAsMCwwLDAsNTAsMF0sInRocmVlX29mX2Ffa2luZCI6WzEwMDAsMjAwLDMwMCw0MDAsNTAwLDYwMF0sImZvdXJfb2ZfYV9raW5kIjpbMTAwMCwxMDAwLDEwMDAsMTAwMCwxMDAwLDEwMDBdLCJzaXhfb2ZfYV9raW5kIjpbMzAwMCwzMDAwLDMwMDAsMzAwMCwzMDAwLDMwMDBdLCJ0aHJlZV9wYWlycyI6MTUwMCwicmVwZWF0ZWRfcGFpcnMiOnRydWUsInJ1biI6MjUwMCwidGFyZ2V0IjoxMDAwMCwiZmFya2xlX3N0cmVhayI6M30.eyJpZCI6IjVkNDE0MDJhYmM0YjJhNzZiOTcxOWQ5MTEwMTdjNTkyIiwiZGljZV9zb3VyY2UiOiJzZXJ2ZXIiLCJwbGF5ZXJzIjpbeyJuYW1lIjoiQWRhIn0seyJuYW1lIjoiQm8ifV0sInN0ZXAiOjEsInR1cm4iOnsiZGljZSI6WzYsMyw0LDUsMyw1XX0sInNlZWRfZGlnZXN0IjoiMjczNzEzNTMwOGRjMDk3NGU1M2IzMDQ4MThhMjY0OGE1MDQ0NTlkYTc4YmZhZjY0ODhjMmQ5ZjFmYzgxNzEzOCJ9.l_qR5GsM5qr3GSWaTU_utqeHTVqSJc7vEuZDqIO9M2g
  game:
    players: [Ada, Bo]
    seed: docs
  actions:
  - type: roll
- state: v2.eyJkaWNlX2NvdW50Ijo2LCJzaW5nbGUiOlsxMDAsMCwwLDAsNTAsMF0sInRocmVlX29mX2Ffa2luZCI6WzEwMDAsMjAwLDMwMCw0MDAsNTAwLDYwMF0sImZvdXJfb2ZfYV9raW5kIjpbMTAwMCwxMDAwLDEwMDAsMTAwMCwxMDAwLDEwMDBdLCJzaXhfb2ZfYV9raW5kIjpbMzAwMCwzMDAwLDMwMDAsMzAwMCwzMDAwLDMwMDBdLCJ0aHJlZV9wYWlycyI6MTUwMCwicmVwZWF0ZWRfcGFpcnMiOnRydWUsInJ1biI6MjUwMCwidGFyZ2V0IjoxMDAwMCwiZmFya2xlX3N0cmVhayI6M30.eyJpZCI6IjVkNDE0MDJhYmM0YjJhNzZiOTcxOWQ5MTEwMTdjNTkyIiwiZGljZV9zb3VyY2UiOiJtYW51YWwiLCJwbGF5ZXJzIjpbeyJuYW1lIjoiQWRhIn0seyJuYW1lIjoiQm8ifV19.h7QHec3CwnubuOyhfW3B5-FqOyeyAmZj2mEtWinH4pQ
  game:
    players: [Ada, Bo]
    dice_source: manual
  actions: []
