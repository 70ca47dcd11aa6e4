#include "ui/learn/path_pages.hpp"

#include <algorithm>
#include <array>
#include <string_view>
#include <utility>

#include "coach/lesson_text.hpp"
#include "coach/road.hpp"
#include "text/character_text.hpp"
#include "ui/company/celebration_view.hpp"
#include "ui/learn/road_view.hpp"

namespace ferz {
namespace {

using WaypointState = Waypoint::State;

/// The piece that its name speaks of, or else the one that makes the last move of its show.
void draw_lesson_sign(Widgets& ui, Rect box, const Lesson& lesson) {
    constexpr std::array<std::string_view, 6> names{"pawn", "knight", "bishop",
                                                    "rook", "queen",  "king"};
    const bool is_about_the_board =
        lesson.id == "board" || lesson.section == LessonSection::Reading;
    if (is_about_the_board || !lesson.show || lesson.show->moves.empty()) {
        const BoardPalette squares = board_palette_for(BoardTheme{});
        return ui.draw_checks(box.shrunk(ui.px(9)), squares.light, squares.dark);
    }
    PieceType piece =
        type_of(lesson.show->positions.back().piece_on(lesson.show->moves.back().destination()));
    const std::string words = '-' + lesson.id;
    for (const PieceType type : piece_types) {
        piece = words.find(fmt::format("-{}", names.at(type))) == std::string::npos ? piece : type;
    }
    ui.draw_piece(box.shrunk(ui.px(5)), make_piece(Black, piece));
}

/// Makes the waypoints, with what the player has done at each.
struct Signposts {
    Widgets& ui;
    LearnTab& models;
    const DayPlan& plan;
    const Language& language = ui.language();
    Attainments attained = models.school.progress().attained();

    const Lesson* here() const { return plan.ahead.empty() ? nullptr : plan.ahead.front(); }

    std::function<void(Rect)> portrait(const Character& character) const {
        return [this, character](Rect box) { ui.draw_picture(box, character_portrait(character)); };
    }

    Waypoint operator()(const Lesson* lesson) const {
        Waypoint stop{lesson->title.in(language), "", WaypointState::Ahead,
                      [this, lesson](Rect box) { draw_lesson_sign(ui, box, *lesson); },
                      [this, lesson] { models.lesson.open(lesson->id); }};
        if (attained.is_finished(*lesson)) {
            stop.state = WaypointState::Done;
        } else if (lesson == here()) {
            stop.state = WaypointState::Here;
            stop.detail = language.tr("You are here");
        } else if (std::ranges::count(plan.ahead, lesson) == 0) {
            stop.state = WaypointState::Skipped;
            stop.detail = language.tr("You can skip this");
        } else if (attained.solved(*lesson) > 0) {
            stop.detail = fmt::format("{}/{}", attained.solved(*lesson), lesson->tasks.size());
        }
        return stop;
    }

    Waypoint operator()(const SmallGame* game) const {
        const int stars = attained.stars(*game);
        return {language.tr(game->title),
                stars == 0
                    ? language.tr("A small game")
                    : language.format("Stars: {} of {}", stars, most_stars * game->rounds.size()),
                stars == 0 ? WaypointState::Ahead : WaypointState::Done, portrait(game->host),
                [this, game] { models.small_game.open(*game); }};
    }

    Waypoint operator()(const Classic* classic) const {
        return {classic_title(language, *classic), language.tr("A famous game to guess"),
                models.guess.best_score(*classic) ? WaypointState::Done : WaypointState::Ahead,
                [this](Rect box) { ui.draw_picture(box.shrunk(ui.px(6)), emblem_of(Feat::Win)); },
                [this, classic] { models.guess.open(*classic); }};
    }

    Waypoint operator()(const Character& rival) const {
        const bool is_beaten = models.play.rivals.ladder().standing(rival).trophy != Trophy::None;
        return {character_name(language, rival), language.format("A whole game · {}", rival.rating),
                is_beaten ? WaypointState::Done : WaypointState::Ahead, portrait(rival),
                [this, rival] { models.today.offer_game(rival); }};
    }

    Waypoint operator()(LessonSection stage) const {
        const std::size_t done = models.school.finished_count(stage);
        const std::size_t all = models.school.lessons_of(stage).size();
        const int number = static_cast<int>(stage) + 1;
        WaypointState state = done == all ? WaypointState::Done : WaypointState::Skipped;
        if (std::ranges::count(plan.ahead, stage, &Lesson::section) > 0) {
            state = here()->section == stage ? WaypointState::Here : WaypointState::Ahead;
        }
        return {fmt::format("{}. {}", number, section_title(language, stage)),
                fmt::format("{}/{}", done, all), state,
                [this, number](Rect box) {
                    ui.draw_centred(box, std::to_string(number), Font::Heading, black_side);
                },
                [this, stage] { models.school.show_stage(stage); }};
    }
};

}  // namespace

void draw_path_nearby(Widgets& ui, LearnTab& models, const DayPlan& plan) {
    constexpr std::ptrdiff_t stops_in_view = 5;
    const Signposts signposts{ui, models, plan};
    const std::vector<RoadStop> road = road_through(models.school.course().lessons);
    const auto here = std::ranges::find_if(road, [&](const RoadStop& stop) {
        const auto* lesson = std::get_if<const Lesson*>(&stop.what);
        return lesson != nullptr && *lesson == signposts.here();
    });
    const std::ptrdiff_t first = std::max<std::ptrdiff_t>(
        0, std::min(here - road.begin() - 1, std::ssize(road) - stops_in_view));
    std::vector<Waypoint> stops;
    for (auto stop = road.begin() + first; stop != road.end() && std::ssize(stops) < stops_in_view;
         ++stop) {
        stops.push_back(std::visit(signposts, stop->what));
    }
    ui.section(
        here == road.end()
            ? ui.language().tr("Your path")
            : ui.language().format("Your path · {}", section_title(ui.language(), here->stage)));
    draw_road(ui, stops);
}

void draw_path_of_stages(Widgets& ui, LearnTab& models, const DayPlan& plan) {
    const Signposts signposts{ui, models, plan};
    std::vector<Waypoint> stops;
    stops.reserve(lesson_sections.size());
    for (const LessonSection stage : lesson_sections) {
        stops.push_back(signposts(stage));
    }
    draw_road(ui, stops);
}

void draw_stage_page(Widgets& ui, LearnTab& models) {
    const Language& language = ui.language();
    const LessonSection stage = models.school.stage();
    const DayPlan plan = models.today.plan();
    const Signposts signposts{ui, models, plan};
    std::vector<Waypoint> stops;
    for (const RoadStop& stop : road_through(models.school.course().lessons)) {
        if (stop.stage == stage) {
            stops.push_back(std::visit(signposts, stop.what));
        }
    }
    ui.back_heading(section_title(language, stage));
    ui.scroll(fmt::format("stage {}", static_cast<int>(stage)), 0, [&] {
        ui.text(section_aim(language, stage), Tone::Muted);
        draw_road(ui, stops);
        if (stage == LessonSection::Reading && ui.button(language.tr("Coordinates game"))) {
            models.services.navigator.show(models.coordinates);
        }
    });
}

}  // namespace ferz
