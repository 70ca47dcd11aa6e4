#include "rules/attacks.hpp"

#include <span>

namespace ferz::detail {
namespace {

struct Step {
    int files;
    int ranks;
};

constexpr std::array<Step, 4> bishop_steps{{{1, 1}, {1, -1}, {-1, 1}, {-1, -1}}};
constexpr std::array<Step, 4> rook_steps{{{1, 0}, {-1, 0}, {0, 1}, {0, -1}}};
constexpr std::array<Step, 8> knight_steps{
    {{1, 2}, {2, 1}, {2, -1}, {1, -2}, {-1, -2}, {-2, -1}, {-2, 1}, {-1, 2}}};

// Found by trying sparse random numbers until no two blocker sets with different attacks collide.
constexpr std::array<Bitboard, 64> bishop_multipliers{
    0x400805A408020024, 0x00C8100902002006, 0x6028483048804800, 0x8884042088021000,
    0x0024030810D20212, 0x054104024080280A, 0x10441446082C1008, 0x0300410058201400,
    0x0000201842088420, 0x4680200200853100, 0x0100110800830000, 0x01440C0400810002,
    0x2400040420002200, 0x0080048820080000, 0x1020120802861080, 0x180D18404C242002,
    0x4204011020028400, 0x2008D00208011408, 0x4008040400440008, 0x0008C00404028020,
    0x10040002010C0580, 0x1008800818010804, 0x8004202202010400, 0x4842122049040100,
    0x08020820C0480800, 0x100308102048050A, 0x0000280810024040, 0x80D4080202220040,
    0xB201001201004003, 0x0809420208411000, 0x8601050494018804, 0x0010830002090180,
    0x4010116820245800, 0x0081012004090800, 0xC4A0842080100880, 0x4038420080680080,
    0xA440004010030100, 0x0020480040008044, 0x0808010840040600, 0xA3048125001A0188,
    0x0A48011010000887, 0x0009010842106004, 0x0080201248015001, 0x000000203800D300,
    0x0000212011020203, 0x241424014C108200, 0x00180804B0820408, 0x000A840410808020,
    0x4080A49008200000, 0x8002008445083044, 0x2400010411040009, 0x0008282904881800,
    0x8108001102020223, 0x0452200A02020122, 0x00200A0A2A440010, 0x000C28060408B008,
    0x000A550882104004, 0x0801504508080600, 0x2004001100411041, 0x00041100058C0401,
    0x0080001030020200, 0x030004046014010C, 0x0010400908012042, 0x0020010403084200,
};

constexpr std::array<Bitboard, 64> rook_multipliers{
    0x0080008018400220, 0x8040100640002000, 0x2100110109C22000, 0x4500081001002004,
    0x0300020410280100, 0x020001100C080200, 0x8500628402000100, 0x01000A0440822900,
    0x0408800240002088, 0x0002002204844302, 0x801100600040B100, 0x0008808050004800,
    0x11408008024C0080, 0x2200800201040080, 0x0882000548020004, 0x008200010180C422,
    0x000020800080400A, 0x020040400020100A, 0x0081030020004290, 0xE010008080100800,
    0x0040050010080100, 0x8804004002010040, 0x00204C0002089130, 0x0010020003028044,
    0x0802802080004010, 0x0010114040002000, 0x002100C100200550, 0x0000500100210088,
    0x0200240080800800, 0x00001C0080020080, 0x5002104400010816, 0x2062808200040C49,
    0x40024000A0800080, 0x40A3422004401002, 0x0024844072002202, 0x0A08840800801000,
    0x2000801800800C00, 0x0284809400800200, 0x1002100204004809, 0x4004084102000084,
    0x0001400088228000, 0x4090201001C0C000, 0x0800100020008080, 0x0001005004090020,
    0x0282110018010004, 0x10820038100A0024, 0x000002100D240028, 0x800A040180420001,
    0x0080102000400840, 0x0002824001007100, 0x0009100182200080, 0x6000080110008080,
    0x0000801800440080, 0x06242C1040200801, 0x0202300108820400, 0x129AA04084010A00,
    0x0821008004E04011, 0x0101002040008011, 0x5000504100482001, 0x0081009000080E21,
    0x000A000420881012, 0x0102002904900802, 0x943A030088104204, 0x0000010042240182,
};

/// Repeats each step until it leaves the board or lands on an occupied square.
Bitboard walk(Square from, std::span<const Step> steps, Bitboard occupied) {
    Bitboard reached = 0;
    for (const Step step : steps) {
        int file = file_of(from) + step.files;
        int rank = rank_of(from) + step.ranks;
        for (; on_board(file, rank); file += step.files, rank += step.ranks) {
            reached |= bit(make_square(file, rank));
            if (contains(occupied, make_square(file, rank))) {
                break;
            }
        }
    }
    return reached;
}

/// Fills the slots of one square from `free_slot` on, and moves it past them.
SliderIndex index_slider(Square square, std::span<const Step> steps, Bitboard multiplier,
                         Bitboard*& free_slot) {
    // A piece on the last square of a ray hides nothing.
    const Bitboard rim = ((rank_squares(0) | rank_squares(7)) & ~rank_squares(rank_of(square))) |
                         ((file_squares(0) | file_squares(7)) & ~file_squares(file_of(square)));
    const Bitboard blockers = walk(square, steps, 0) & ~rim;
    const SliderIndex index{blockers, multiplier, free_slot, 64U - count(blockers)};
    Bitboard subset = 0;
    do {
        free_slot[index.slot(subset)] = walk(square, steps, subset);
        subset = (subset - blockers) & blockers;
    } while (subset != 0);
    free_slot += std::size_t{1} << count(blockers);
    return index;
}

}  // namespace

AttackTables::AttackTables() {
    Bitboard* free_slot = slider_attacks.data();
    for (const Square from : Squares(all_squares)) {
        bishop[from] = index_slider(from, bishop_steps, bishop_multipliers[from], free_slot);
        rook[from] = index_slider(from, rook_steps, rook_multipliers[from], free_slot);
        knight[from] = walk(from, knight_steps, all_squares);
        king[from] = walk(from, bishop_steps, all_squares) | walk(from, rook_steps, all_squares);
        diagonals[from] = walk(from, bishop_steps, 0);
        straights[from] = walk(from, rook_steps, 0);
        king_zone_sources[from] = {0, 0, 0};
        for (const Square step : Squares(king[from])) {
            king_zone_sources[from].knights |= walk(step, knight_steps, all_squares);
            king_zone_sources[from].diagonal_sliders |= walk(step, bishop_steps, 0);
            king_zone_sources[from].straight_sliders |= walk(step, rook_steps, 0);
        }
        for (const Color color : colors) {
            pawn[color][from] = attacks_of_pawns(color, bit(from));
        }
        for (const auto& steps : {bishop_steps, rook_steps}) {
            for (const Square to : Squares(walk(from, steps, 0))) {
                between[from][to] = walk(from, steps, bit(to)) & walk(to, steps, bit(from));
                line[from][to] = (walk(from, steps, 0) & walk(to, steps, 0)) | bit(from) | bit(to);
            }
        }
    }
}

// The priority lets other static objects use the rules while they are constructed.
[[gnu::init_priority(200)]] const AttackTables attack_tables;

}  // namespace ferz::detail
