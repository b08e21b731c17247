#include "editor/document/qt_text.hpp"
#include "editor/view/graphics_check.hpp"
#include "editor/view/translation.hpp"
#include "editor/window/editor.hpp"

#include <QApplication>
#include <QCommandLineParser>
#include <QMessageBox>

#include <iostream>

namespace {

/// Ends the program itself for --help, --version and bad usage.
std::vector<std::filesystem::path> filesNamedIn(const QCoreApplication& application) {
    QCommandLineParser parser;
    parser.setApplicationDescription(QObject::tr("A platformer level editor with live play."));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument("FILE", QObject::tr("Levels, Tiled or LDtk maps, or packs to open."), "[FILE...]");
    parser.process(application);
    std::vector<std::filesystem::path> files;
    for (const QString& file : parser.positionalArguments()) {
        files.push_back(leapwright::toPath(file));
    }
    return files;
}

} // namespace

int main(int argc, char* argv[]) {
    QCoreApplication::setOrganizationName("Leapwright");
    QCoreApplication::setApplicationName("Leapwright");
    QCoreApplication::setApplicationVersion(LEAPWRIGHT_VERSION);
    QGuiApplication::setDesktopFileName("leapwright");
    if (const auto fault = leapwright::displayFault()) {
        filesNamedIn(QCoreApplication(argc, argv));
        std::cerr << fault->toStdString() << '\n';
        return 2;
    }

    const QApplication application(argc, argv);
    leapwright::installTranslation();
    const auto files = filesNamedIn(application);
    auto early = leapwright::beginReading(files);
    std::jthread driver = leapwright::loadGraphicsDriver();
    leapwright::Editor editor;
    driver.join();
    if (const auto fault = leapwright::openGlFault()) {
        std::cerr << fault->toStdString() << '\n';
        if (QGuiApplication::platformName() != "offscreen" && QGuiApplication::platformName() != "minimal") {
            QMessageBox::critical(nullptr, "Leapwright", *fault);
        }
        return 2;
    }

    editor.start(files, std::move(early));
    return QApplication::exec();
}
