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

TEST_CASE("No page has clipped text, a missing glyph or a control with no label", "[tour][long]") {
    std::set<std::size_t> visited;
    std::size_t page_count = 0;
    for (const test::Stop& stop : chosen_stops()) {
        for (const LanguageId language : all_languages) {
            const test::ScratchFolder folder;
            folder.write("settings.toml",
                         fmt::format("version = 1\ntext_size = {}\n", largest_text_size));
            Launch launch = stop.launch;
            launch.language = language;
            test::Sitting sitting(folder, launch);
            INFO(stop.name << " in " << language_code(language));
            stop.reach(sitting);
            visited.insert(page_number(sitting));
            page_count = pages_of(sitting.shell.widgets(), sitting.app()).size();
            sitting.check_no_flaws();

            // The smallest window in which the text reaches its largest size.
            SDL_SetWindowSize(test::Sitting::sdl_window(), 1088, 736);
            sitting.driver.settle();
            REQUIRE(sitting.shell.widgets().px(100) == largest_text_size);
            sitting.check_no_flaws();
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
            std::vector<Control> left = controls_to_press(sitting.driver.controls());
            const auto key_of = [screen = page_number(sitting)](const Control& control) {
                return std::pair(control.role == Role::Tab ? 0 : screen, control.label);
            };
            std::erase_if(
                left, [&](const Control& control) { return pressed.contains(key_of(control)); });
            has_more = left.size() > 1;
            if (!left.empty()) {
                INFO(left.front().label);
                pressed.insert(key_of(left.front()));
                const std::string before = state_of(sitting);
                work(sitting, left.front());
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
