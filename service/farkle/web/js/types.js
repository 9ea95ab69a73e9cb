// @ts-check
// The shapes that the typed files share. openapi.yaml describes those that come from replies.

/**
 * @typedef {{ type: string, [field: string]: any }} Action
 * @typedef {{ type: string, player: number, [field: string]: any }} GameEvent
 * @typedef {{ weights: number[], joker: number }} Die
 * @typedef {Die & { name: string }} NamedDie
 * @typedef {{ low: number, high: number | null }} BankRange
 * @typedef {{ points: number, dice_left: number, triple: number[] | null }} Offer
 *
 * @typedef {object} Player
 * @property {string} name
 * @property {number} score
 * @property {boolean} active
 * @property {number} farkles
 * @property {Die[] | null} loadout
 * @property {number[] | null} [banks]  A game that an earlier release saved may lack them.
 *
 * @typedef {object} Game
 * @property {Player[]} players
 * @property {number} current
 * @property {Record<string, any>} rules
 * @property {number[] | null} contenders
 * @property {number | null} round
 * @property {number | null} closer
 * @property {{ offer: Offer | null, min_bank: number }} turn
 *
 * @typedef {object} DiceSet
 * @property {number[]} picks
 * @property {Die[]} loadout
 * @property {number | null} win_chance
 * @property {number} expected_points
 * @property {number} farkle_chance
 *
 * @typedef {{ actions: Action[], events: GameEvent[] }} Move
 *
 * @typedef {object} GameRecord  See record.js.
 * @property {{ state: string, players: Player[], current: number }} first
 * @property {Move[]} moves
 * @property {{ state: string, game: Game }} reply
 *
 * @typedef {{ name: string, loadout: Die[] | null, computer: string | null }} RoomPlayer
 *
 * @typedef {object} Room
 * @property {string} id
 * @property {number} version
 * @property {string} status
 * @property {Record<string, any>} rules
 * @property {number} seconds_per_move
 * @property {boolean} loaded_dice
 * @property {string} host
 * @property {RoomPlayer[]} players
 * @property {(Game & { step: number, phase: string, winner: number | null }) | null} game
 * @property {object[]} choices
 * @property {GameEvent[]} events
 * @property {number} events_from
 * @property {number | null} seconds_left
 * @property {string | null} next_room
 * @property {{ state: string, actions: Action[] } | null} record
 *
 * @typedef {object} Question
 * @property {string} heading
 * @property {string} text
 * @property {string} yes  The label of the button that agrees.
 * @property {{ label: string, value: number | null, fault: string }} [total]  A number to enter.
 *
 * @typedef {(path: string, body: object) => Promise<any>} Ask  Calls the service.
 * @typedef {(question: Question) => Promise<any>} Inquire  Gives the total, if one is asked for.
 */

export {};
