#include <filesystem>
#include <set>

#include "notation/fen.hpp"
#include "tour.hpp"
#include "ui/panel.hpp"

using namespace ferz;
using namespace std::chrono_literals;

namespace {

/// All, unless FERZ_TOUR holds a part of some stops' names.
std::vector<test::Stop> chosen_stops() {
    std::vector<test::Stop> stops = test::TourStops::all();
    std::erase_if(stops, [](const test::Stop& stop) {
        return stop.name.find(environment_variable("FERZ_TOUR")) == std::string::npos;
    });
    return stops;
}

std::size_t page_number(test::Sitting& sitting) {
    return page_on_show(pages_of(sitting.shell.widgets(), sitting.app()), sitting.app().navigator);
}

/// All that a press may change.
std::string state_of(test::Sitting& sitting) {
    std::string state = sitting.page() + Window::clipboard_text();
    for (const Control& control : sitting.driver.controls()) {
        state += control.enabled ? '+' : '-';
        std::visit(
            [&]<typename Value>(const Value& value) {
                if constexpr (!std::is_same_v<Value, std::monostate>) {
                    state += fmt::format("{};", value);
                }
            },
            control.value);
    }
    const BoardScene scene = sitting.app().scene();
    state.append(scene.pieces.begin(), scene.pieces.end());
    return state + fmt::format("{} {}", scene.bottom == White, scene.marks.size());
}

/// Of many rows or moves of one kind, the first few stand for the rest.
std::vector<Control> controls_to_press(const std::vector<Control>& controls) {
    constexpr int most_of_a_kind = 3;
    std::vector<Control> chosen;
    int alike = 0;
    for (std::size_t index = 0; index < controls.size(); ++index) {
        const Control& control = controls[index];
        const bool is_list = control.role == Role::Row || control.role == Role::Move;
        alike = is_list && index > 0 && controls[index - 1].role == control.role ? alike + 1 : 0;
        const bool is_chosen_already =
            control.role != Role::Toggle && control.value == ControlValue(true);
        if (!is_text(control.role) && control.role != Role::Progress &&
            control.role != Role::Chart && control.enabled && !is_chosen_already &&
            alike < most_of_a_kind) {
            chosen.push_back(control);
        }
    }
    return chosen;
}

/// Whether the same sitting will do for `next`: the last press only set a value, and left it alone.
bool is_as_it_was(const test::Sitting& sitting, const Control& next, const Control& last) {
    constexpr std::array setters{Role::Toggle, Role::Option, Role::Slider};
    const Control* now = sitting.find(next.label);
    return std::ranges::count(setters, last.role) > 0 &&
           std::ranges::count(setters, next.role) > 0 && now != nullptr &&
           now->label == next.label && now->role == next.role && now->enabled &&
           now->value == next.value;
}

void work(test::Sitting& sitting, const Control& control) {
    if (control.role == Role::Field) {
        sitting.set(control.label, "x");
        CHECK(sitting.driver.reach(control.label, true).value().value == ControlValue("x"));
    } else if (control.role == Role::Slider) {
        const int end = control.value == ControlValue(control.range->low) ? control.range->high
                                                                          : control.range->low;
        sitting.set(control.label, std::to_string(end));
        CHECK(sitting.driver.reach(control.label, true).value().value == ControlValue(end));
    } else {
        sitting.press(control.label);
    }
}

}  // namespace

TEST_CASE("No page has a flaw, at any size or in any language", "[tour][long]") {
    // The first four are the tight ones: 1088x736 is the smallest window in which the text reaches
    // its largest size. In the others the languages take turns.
    constexpr std::size_t tight_sizes = 4;
    constexpr std::array<WindowSize, 7> sizes{{test::small_window,
                                               {360, 640},
                                               {844, 390},
                                               {1088, 736},
                                               {390, 844},
                                               {900, 600},
                                               {1920, 1080}}};
    const std::string shots(environment_variable("FERZ_SHOTS"));
    std::set<std::size_t> visited;
    std::size_t page_count = 0;
    for (const test::Stop& stop : chosen_stops()) {
        const test::ScratchFolder folder;
        folder.write("settings.toml",
                     fmt::format("version = 1\ntext_size = {}\n", largest_text_size));
        Launch launch = stop.launch;
        launch.language = test::tour_language();
        test::Sitting sitting(folder, launch);
        INFO(stop.name);
        stop.reach(sitting);
        visited.insert(page_number(sitting));
        page_count = pages_of(sitting.shell.widgets(), sitting.app()).size();
        for (std::size_t index = 0; index < sizes.size(); ++index) {
            const WindowSize size = sizes[index];
            sitting.resize(size);
            CHECK((size.width != 1088 || sitting.shell.widgets().px(100) == largest_text_size));
            for (const LanguageId language : all_languages) {
                const std::size_t turn = (stop.name.size() + index) % all_languages.size();
                if (index >= tight_sizes && language != all_languages[turn]) {
                    continue;
                }
                const std::string view =
                    fmt::format("{}x{} {}", size.width, size.height, language_code(language));
                INFO(view);
                sitting.app().preferences.change(
                    [language](Settings& settings) { settings.language = language; });
                sitting.driver.settle();
                REQUIRE(sitting.language.id() == language);
                sitting.check_no_flaws();
                const bool is_phone = size.width == 360 || size.height == 390;
                if (!shots.empty() && language == launch.language && is_phone) {
                    sitting.must(
                        sitting.driver.shot(fmt::format("{}/{} {}.png", shots, view, stop.name)));
                }
            }
        }
    }
    for (std::size_t screen = 0; screen < page_count; ++screen) {
        INFO("The tour has no stop on screen " << screen);
        CHECK((visited.contains(screen) || !environment_variable("FERZ_TOUR").empty()));
    }
}

TEST_CASE("Every control of every page does something when it is pressed", "[tour][long]") {
    // A control is pressed at the first stop of its screen that has it.
    std::set<std::pair<std::size_t, std::string>> pressed;
    for (const test::Stop& stop : chosen_stops()) {
        for (bool has_more = true; has_more;) {
            const test::ScratchFolder folder;
            test::Sitting sitting(folder, stop.launch);
            INFO(stop.name);
            stop.reach(sitting);
            const std::size_t page = page_number(sitting);
            const auto key_of = [page](const Control& control) {
                return std::pair(control.role == Role::Tab ? 0 : page, control.label);
            };
            std::vector<Control> left = controls_to_press(sitting.driver.controls());
            std::erase_if(
                left, [&](const Control& control) { return pressed.contains(key_of(control)); });
            has_more = false;
            for (const Control& control : left) {
                if (&control != left.data() && !is_as_it_was(sitting, control, *(&control - 1))) {
                    has_more = true;
                    break;
                }
                INFO(control.label);
                pressed.insert(key_of(control));
                const std::string before = state_of(sitting);
                work(sitting, control);
                sitting.wait_until([&, tries = 0]() mutable {
                    return state_of(sitting) != before || ++tries == 100;
                });
                CHECK(state_of(sitting) != before);
            }
        }
    }
}

TEST_CASE("The tour notices a flaw") {
    const test::ScratchFolder folder;
    test::Sitting sitting(folder);
    Widgets& ui = sitting.shell.widgets();
    ImGuiAdapter::begin_frame({100, 100}, 1);
    ui.frame({0, 0, 100, 100}, {}, [&] {
        ui.button("A label that is far too long");
        ui.button("");
        ui.text("\U0010FFF0");
    });
    ImGuiAdapter::end_frame();
    CHECK(ui.flaws() == std::vector<std::string>{"clipped: A label that is far too long",
                                                 "no label: button", "missing glyph: \U0010FFF0"});
}

TEST_CASE("Upright, the tour notices a control that a finger would miss") {
    const test::ScratchFolder folder;
    test::Sitting sitting(folder, {}, {360, 640});
    Widgets& ui = sitting.shell.widgets();
    ImGuiAdapter::begin_frame({360, 640}, 1);
    ui.frame({0, 0, 360, 640}, {}, [&] {
        ui.hit({Role::Button, "narrow"}, 43, 44);
        const Point at = Widgets::next_place();
        ui.hit({Role::Button, "low"}, 44, 20);
        Widgets::place_next_at({at.x, at.y + 20});
        ui.hit({Role::Button, "crowded"}, 44, 20);
    });
    ImGuiAdapter::end_frame();
    CHECK(ui.controls().at(1).rect.height == 44);
    CHECK(ui.flaws() == std::vector<std::string>{"too small for a finger: narrow",
                                                 "too small for a finger: crowded"});
}
