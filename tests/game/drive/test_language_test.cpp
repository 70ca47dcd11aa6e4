#include "tour.hpp"

using namespace ferz;

TEST_CASE("A language with its own grammar and half its texts missing runs the tour",
          "[tour][long]") {
    int translated = 0;
    int in_english = 0;
    for (const test::Stop& stop : test::TourStops::all()) {
        if (stop.name.find(environment_variable("FERZ_TOUR")) == std::string::npos) {
            continue;
        }
        const test::ScratchFolder folder;
        Launch launch = stop.launch;
        launch.language = LanguageId::Test;
        test::Sitting sitting(folder, launch);
        INFO(stop.name);
        stop.reach(sitting);
        sitting.check_no_flaws();
        for (const Control& control : sitting.driver.controls()) {
            // Its translations have an accent on every e.
            translated += control.label.find("é") != std::string::npos ? 1 : 0;
            in_english += control.label.find('e') != std::string::npos ? 1 : 0;
            CHECK_THAT(control.label,
                       !ContainsSubstring(":done}") && !ContainsSubstring("gender="));
        }
    }
    CHECK(translated > 0);
    CHECK(in_english > 0);
}
