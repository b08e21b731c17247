#include "editor/panels/setting.hpp"

#include "core/elements/kind.hpp"
#include "core/formats/io/paths.hpp"
#include "editor/document/qt_text.hpp"

#include <QImageReader>

namespace leapwright {

QString titleOfKind(const std::string& kind) {
    const Kind* builtIn = findKind(kind);
    return toQt(builtIn != nullptr ? builtIn->title : kind);
}

Property numberRow(const QString& title, double least, double most, std::string unit, const QString& help) {
    Property row = rowOf(PropertyType::Number, title, help);
    row.least = least;
    row.most = most;
    row.unit = std::move(unit);
    return row;
}

Property rowOf(PropertyType type, const QString& title, const QString& help, const QStringList& choices) {
    Property row{.name = title.toStdString(), .title = title.toStdString(), .type = type, .help = help.toStdString()};
    for (const QString& choice : choices) {
        row.choices.push_back(choice.toStdString());
    }
    return row;
}

ImageFile imageFileAt(const Value& path) {
    const QSize size = path.text().empty() ? QSize() : QImageReader(toQt(path.text())).size();
    return {pathFromUtf8(path.text()), size.isValid() ? Vec2{1.0 * size.width(), 1.0 * size.height()} : Vec2()};
}

} // namespace leapwright
