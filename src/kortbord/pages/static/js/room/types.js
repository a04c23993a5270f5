/**
 * The replies of `protocol/rooms.py`. A field that may be missing is at its default.
 *
 * @typedef {{ id: string, name: string }} Named
 * @typedef {Named & { is_organiser?: boolean, has_no_device?: boolean, is_here?: boolean }} Member
 *
 * @typedef {object} Room
 * @property {string} code
 * @property {string} name
 * @property {string} you
 * @property {Member[]} members
 * @property {Named[]} waiting
 * @property {Named[]} former
 * @property {boolean} asks_first
 * @property {Record<string, { preset: string | null, rules: Record<string, any> }>} house_rules
 * @property {Table[]} tables
 * @property {Sitting | null} sitting
 * @property {string | null} your_table
 * @property {string} standings_version
 *
 * @typedef {object} Table
 * @property {string} code
 * @property {string} game
 * @property {"waiting" | "playing" | "over"} status
 * @property {string[]} names
 * @property {string[]} members
 * @property {string} pace
 * @property {boolean} [is_closed]
 * @property {number} [free_seats]
 * @property {boolean} [has_room]
 * @property {string[]} [awaited]
 * @property {number} [round]
 * @property {number} [rounds]
 * @property {number[]} [scores]
 * @property {number[]} [cards_left]
 * @property {number[]} [winners]
 *
 * @typedef {object} Sitting
 * @property {number} number
 * @property {number} at
 * @property {string} game
 * @property {boolean} same_deals
 * @property {boolean} has_pads
 * @property {DrawnTable[]} tables
 * @property {string[]} resting
 *
 * @typedef {object} DrawnTable
 * @property {string} id
 * @property {number} number
 * @property {string[]} members
 * @property {string | null} code none with real cards
 * @property {string | null} pad
 * @property {boolean} is_done
 * @property {Record<string, number>} places
 * @property {Record<string, string>} lenders by member without a device, on whose they play
 *
 * @typedef {Named & { place: number, games: number, wins: number, points: number, rating: number }} Row
 * @typedef {{ rows: Row[], season: number, seasons: string[], rated_game: string }} Standings
 *
 * @typedef {object} Result
 * @property {string} id
 * @property {number} number
 * @property {number} at
 * @property {string} game
 * @property {boolean} is_struck
 * @property {boolean} is_corrected
 * @property {string | null} code none with real cards
 * @property {number | null} sitting
 * @property {boolean} has_comparison
 * @property {Placing[]} placings
 *
 * @typedef {{ member: string | null, name: string | null, place: number, points: number, score: number | null }} Placing
 * @typedef {Named & { ahead: number, level: number, behind: number }} HeadToHead
 * @typedef {Named & { ratings: Record<string, number[]>, head_to_head: HeadToHead[] }} Career
 * @typedef {{ number: number, code: string, names: string[], text: string, scores: number[], redeals: number }} DealAtTable
 * @typedef {{ round: number, players: number, tables: DealAtTable[] }} ComparedDeal
 * @typedef {{ sitting: number, deals: ComparedDeal[], is_complete: boolean }} Comparison
 * @typedef {{ url: string | null, qr?: string[] }} Invitation
 */

export {};
