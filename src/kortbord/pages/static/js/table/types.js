/** The shapes that the table's modules share. docs/protocol.md describes the server's. */

/**
 * @typedef {import("../lib/dom.js").Content} Content
 *
 * @typedef {object} Seat
 * @property {string | null} name
 * @property {number} [person]
 * @property {string} [bot]
 * @property {string} [character]
 * @property {boolean} [extra_time]
 * @property {number} [wins]
 * @property {boolean} [hints]
 * @property {boolean} [own_clock]
 *
 * @typedef {object} Standing a person at the table who has no seat
 * @property {number} person
 * @property {string} name
 * @property {number} [wants]
 * @property {number[]} [agreed]
 * @property {number[]} [deferred]
 *
 * @typedef {object} CommonState
 * @property {number} version
 * @property {"waiting" | "playing" | "over"} status
 * @property {string} game
 * @property {number} players
 * @property {Record<string, any>} rules
 * @property {string} pace
 * @property {number | null} turn_clock
 * @property {Seat[]} seats
 * @property {Standing[]} standing
 * @property {{ person: number, name: string }[]} removed
 * @property {string[]} follows
 * @property {number | null} host
 * @property {number | null} person
 * @property {number | null} seat
 * @property {boolean} ended_early
 * @property {string | null} rematch
 * @property {boolean} may_react
 * @property {boolean} may_have_hints
 * @property {number[]} to_act
 * @property {string[]} hand
 * @property {number[]} hand_sizes
 * @property {any[]} legal_actions
 * @property {any[]} [upcoming_actions]
 * @property {string | null} forced_action
 * @property {boolean} may_take_the_rest
 * @property {boolean} practice
 * @property {boolean} in_room
 * @property {boolean} drawn
 * @property {number | null} table_number
 * @property {boolean} same_deals
 * @property {number[]} winners
 * @property {number[]} scores
 * @property {boolean} [isInterlude] set while an `Interlude` is shown
 * @property {boolean} [isFaceUp] in a review that hides no card
 *
 * @typedef {CommonState & Record<string, any>} State with the fields of the game's own view
 * @typedef {{ type: string, text?: string } & Record<string, any>} TableEvent
 * @typedef {{ state: State, events: TableEvent[], isFirst: boolean }} Frame
 *
 * @typedef {object} Wait times on the page's clock, in milliseconds
 * @property {number} since when the wait began
 * @property {number | null} until when the clock answers or moves
 * @property {number} graceUntil when a bot may be asked to stand in
 */

/**
 * The connection to a table for one token, or for a spectator.
 * @typedef {object} Link
 * @property {string | null} token
 * @property {State | null} state the latest, which the screen may not show yet
 * @property {Wait | null} wait
 * @property {number[]} away
 * @property {Map<number, number>} awaySince
 * @property {boolean} isOnline
 * @property {(action: string, version: number) => Promise<number>} move gives the new version
 * @property {(path: string, body?: object) => Promise<any>} post
 * @property {() => Promise<{ version: number, events: TableEvent[] }>} history
 * @property {() => void} close
 *
 * @typedef {object} LinkListener
 * @property {(frame: Frame) => void} onFrame
 * @property {() => void} onChange called when presence or the connection changes
 * @property {(seat: number, reaction: string) => void} onReaction
 * @property {(refusal: import("../lib/api.js").Refusal) => void} onDismissed
 */

/**
 * Everything that the table's views are drawn from.
 * @typedef {object} Scene
 * @property {State} state as seen by the seat whose hand is shown
 * @property {TableEvent[]} log
 * @property {GameUi} game
 * @property {import("./net/device.js").Device} device
 * @property {import("./play/move-sender.js").MoveSender} moves
 * @property {import("./play/claim-clock.js").ClaimClock} claimClock
 * @property {import("./play/selection.js").CardSelection} selection
 * @property {import("./room.js").Room} [room] at a table that belongs to one
 * @property {import("./daily.js").Daily} [daily] once the pace has been a move a day
 * @property {Content} [aftermath] what the result screen adds for somebody alone with bots
 * @property {() => void} redraw
 *
 * @typedef {{ action: string | null, cards: string[] }} Advice a move, and the cards that it takes
 *
 * @typedef {object} Interlude a state that the page makes up and holds between two versions
 * @property {State} state
 * @property {number} beats
 * @property {number} eventCount how many of the frame's events belong to it
 *
 * @typedef {object} CardAnimation cards on their way between two `data-anchor`s
 * @property {string} from
 * @property {string} to
 * @property {string[]} [cards] left out when `to` is the card that has just arrived
 */

/**
 * How a game is drawn and played: the default export of `games/<name>/table.js`.
 * @typedef {object} GameUi
 * @property {(card: string, state: State) => number} sortKey orders the hand, lowest first
 * @property {(scene: Scene, card: string) => { isUsable: boolean, isDimmed?: boolean, isTrue?: boolean }} cardLook
 * @property {(scene: Scene, held: import("./play/selection.js").HandCard) => void} onCard handles a tap on a card
 * @property {(scene: Scene, sideOf: (seat: number) => string) => Content} centre
 * @property {(scene: Scene) => Content} [statusLine] the line above the board, always visible
 * @property {(scene: Scene, seat: number) => Content} seatFigures the counts beside an avatar
 * @property {(scene: Scene, seat: number) => Content} [seatSays] the speech bubble at a seat
 * @property {(scene: Scene) => string | null} prompt what this seat can do, if anything
 * @property {(scene: Scene) => string | undefined} [remark] shown where there is no prompt
 * @property {(scene: Scene) => Content} [besidePrompt]
 * @property {(scene: Scene) => Content} moveChoices the choices that go with a move
 * @property {(scene: Scene) => Content} mainButtons
 * @property {(scene: Scene) => Content} [overlay] covers the board until it is dismissed
 * @property {(scene: Scene) => Content} [aside] beside the board, where the screen is wide
 * @property {(state: State) => boolean} [dealsAgain] whether another deal is sure to come
 * @property {(scene: Scene) => Content} standings the ranking on the final result
 * @property {(before: State, frame: Frame, log: TableEvent[]) => Interlude | null} interlude
 * @property {boolean} [reviewShowsInterludes] whether a review has a position for each interlude
 * @property {(event: TableEvent, state: State) => CardAnimation[]} animations
 * @property {Record<string, string[]>} sounds the types of event that play each sound of sounds.js
 * @property {string[]} spokenEvents the types of event that are read aloud
 * @property {(words: string[]) => string | false} [tabOf] names the tab that holds an action's button
 */

export {};
