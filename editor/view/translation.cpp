#include "editor/view/translation.hpp"

#include "core/data/language.hpp"

#include <QCoreApplication>
#include <QLocale>
#include <QStandardPaths>
#include <QTranslator>

namespace leapwright {

void installTranslation() {
    auto* translator = new QTranslator(QCoreApplication::instance());
    for (const QString& folder : QStandardPaths::standardLocations(QStandardPaths::GenericDataLocation)) {
        if (translator->load(QLocale(), "leapwright", "_", folder + "/leapwright/translations")) {
            QCoreApplication::installTranslator(translator);
            setTranslator([](std::string_view english) {
                return QCoreApplication::translate("core", std::string(english).c_str()).toStdString();
            });
            return;
        }
    }
}

} // namespace leapwright
