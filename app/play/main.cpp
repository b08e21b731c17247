#include "core/pack/shipped.hpp"
#include "editor/view/graphics_check.hpp"
#include "editor/view/translation.hpp"
#include "game/game_window.hpp"

#include <QApplication>
#include <QCommandLineParser>

#include <cstdlib>
#include <iostream>

namespace {

using namespace leapwright;

constexpr int badInput = 2;

int refuse(const std::string& message) {
    std::cerr << "leapwright-play: " << message << '\n';
    return badInput;
}

/// Help and the version need no display, so the arguments are read before the application is made.
QStringList filesNamedIn(int argc, char** argv) {
    const QCoreApplication console(argc, argv);
    QCommandLineParser parser;
    parser.setApplicationDescription(QCoreApplication::translate("main", "Plays Leapwright levels and packs."));
    parser.addPositionalArgument(
        "file",
        QCoreApplication::translate("main", "A level in any format that can be imported, a pack, or an exported "
                                            "pack's folder. Without one, the packs that come with Leapwright."),
        "[LEVEL or PACK]");
    parser.addHelpOption();
    parser.addVersionOption();
    if (!parser.parse(QCoreApplication::arguments())) {
        std::exit(refuse(parser.errorText().toStdString()));
    }
    parser.process(console);
    return parser.positionalArguments();
}

} // namespace

int main(int argc, char** argv) {
    QCoreApplication::setApplicationVersion(LEAPWRIGHT_VERSION);
    const QStringList named = filesNamedIn(argc, argv);
    if (named.size() > 1) {
        return refuse("name one level or one pack");
    }
    if (const auto fault = displayFault()) {
        return refuse(fault->toStdString());
    }
    const QApplication application(argc, argv);
    installTranslation();
    // The editor's names, so that the two share their keys and volume.
    QApplication::setOrganizationName("Leapwright");
    QApplication::setApplicationName("Leapwright");
    QApplication::setFont(QFont({"Inter", QApplication::font().family()}));

    const std::filesystem::path programFolder = QApplication::applicationDirPath().toStdU16String();
    const auto files = named.isEmpty() ? shippedPacks(programFolder)
                                       : std::vector<std::filesystem::path>{named.front().toStdU16String()};
    if (files.empty()) {
        return refuse(
            FileError{shippedLevelsFolder(programFolder), "", "no packs are here; name a level or a pack"}.message());
    }
    Campaigns campaigns;
    for (const auto& file : files) {
        auto campaign = Campaign::open(file, GameWindow::progressFolder());
        if (!campaign) {
            return refuse(campaign.error().message());
        }
        campaigns.push_back(std::move(*campaign));
    }
    if (const auto fault = openGlFault()) {
        return refuse(fault->toStdString());
    }
    GameWindow window(std::move(campaigns));
    window.show();
    return QApplication::exec();
}
