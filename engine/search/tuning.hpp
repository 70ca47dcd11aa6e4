#pragma once

// The numbers that shape the search. Margins are in centipawns and depths in plies.
// Change one only on the evidence of a match.
namespace ferz::tuning {

inline constexpr int aspiration_depth = 4;
inline constexpr int aspiration_window = 15;

// Pruning a whole node.
inline constexpr int reverse_futility_depth = 8;
inline constexpr int reverse_futility_margin = 82;
inline constexpr int reverse_futility_doubt = 23;
inline constexpr int razoring_depth = 4;
inline constexpr int razoring_margin = 273;
inline constexpr int null_move_depth = 3;
inline constexpr int null_move_margin = 153;
inline constexpr int null_move_margin_step = 23;
inline constexpr int null_move_reduction = 4;
inline constexpr int null_move_depth_divisor = 3;
inline constexpr int null_move_surplus_divisor = 198;
inline constexpr int null_move_verification_depth = 14;
inline constexpr int probcut_depth = 5;
inline constexpr int probcut_margin = 178;
inline constexpr int probcut_reduction = 4;
inline constexpr int unordered_node_depth = 4;
inline constexpr int shallow_entry_margin = 326;
inline constexpr int hindsight_margin = 88;

// Pruning single moves.
inline constexpr int late_move_base = 3;
inline constexpr int futility_depth = 8;
inline constexpr int futility_base = 129;
inline constexpr int futility_margin = 77;
inline constexpr int capture_futility_base = 126;
inline constexpr int capture_futility_margin = 145;
inline constexpr int history_pruning_depth = 4;
inline constexpr int history_pruning_margin = 3536;
inline constexpr int quiet_exchange_margin = 22;
inline constexpr int noisy_exchange_margin = 96;
inline constexpr int quiescence_futility_margin = 168;
inline constexpr int quiescence_move_limit = 3;

// Extensions.
inline constexpr int singular_depth = 6;
inline constexpr int singular_entry_slack = 3;
inline constexpr int double_extension_margin = 18;
inline constexpr int triple_extension_margin = 57;
inline constexpr int double_extension_limit = 8;

// Late-move reductions, in 1/1024 of a ply.
inline constexpr int ply_fraction = 1024;
inline constexpr int reduction_base = 773;
inline constexpr int reduction_slope = 510;
inline constexpr int reduction_noisy = -869;
inline constexpr int reduction_off_principal_line = 1034;
inline constexpr int reduction_cut_node = 1319;
inline constexpr int reduction_not_improving = 730;
inline constexpr int reduction_gives_check = -885;
inline constexpr int reduction_killer = -1000;
inline constexpr int reduction_hash_move_is_noisy = 730;
inline constexpr int reduction_children_fail_high = 633;
inline constexpr int reduction_deep_entry = -512;
inline constexpr int reduction_entry_fails_low = 575;
inline constexpr int reduction_for_doubt = -8;
inline constexpr int reduction_history_divisor = 9;
inline constexpr int deeper_research_margin = 45;

// Histories.
inline constexpr int history_limit = 16384;
inline constexpr int history_bonus_slope = 188;
inline constexpr int history_bonus_offset = -98;
inline constexpr int history_bonus_limit = 1696;
inline constexpr int history_penalty_slope = 303;
inline constexpr int history_evaluation_slope = 12;
inline constexpr int history_refutation_slope = 122;
inline constexpr int escape_bonus = 10499;
inline constexpr int check_bonus = 7761;
inline constexpr int capture_value_weight = 15;
inline constexpr int capture_history_exchange_divisor = 67;
inline constexpr int correction_step = 2;
inline constexpr int correction_bonus_limit = history_limit / 4;
inline constexpr int correction_divisor = 366;

// Time.
inline constexpr int expected_moves_left = 22;
inline constexpr double increment_share = 0.75;
inline constexpr double hard_limit_ratio = 4.5;
inline constexpr double largest_clock_share = 0.6;
inline constexpr double effort_base = 1.5;
inline constexpr double effort_scale = 1.3;
inline constexpr double unstable_move_factor = 1.3;
inline constexpr double stability_step = 0.06;
inline constexpr int stability_limit = 7;
inline constexpr double score_drop_step = 0.01;

}  // namespace ferz::tuning
