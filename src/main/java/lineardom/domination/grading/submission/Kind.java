package lineardom.domination.grading.submission;

import java.util.List;
import java.util.Locale;

/** What a name says that an item is. */
enum Kind {
    FOLDER(""),
    ZIP("zip"),
    OTHER_ARCHIVE("rar 7z tar gz tgz bz2 xz zst zipx"),
    WORD("docx"),
    OTHER_DOCUMENT("pdf doc rtf odt pages htm html mht ipynb xls xlsx ods ppt pptx xps one"),
    PICTURE("png jpg jpeg gif bmp tif tiff heic webp svg mp4 mov avi mkv webm"),
    PROGRAM("java class jar py pyc c cc cpp cxx h hpp cs js ts m r rs go kt rb swift scala hs pl php lua jl sh bat ps1"
            + " o obj exe dll so pdb iml sln csproj vcxproj gradle"),
    TEXT("");

    private final List<String> endings;

    Kind(String endings) {
        this.endings = List.of(endings.split(" "));
    }

    static Kind of(String name) {
        int dot = name.lastIndexOf('.');
        String ending = name.substring(dot + 1).toLowerCase(Locale.ROOT);
        for (Kind kind : values()) {
            if (dot >= 0 && !ending.isEmpty() && kind.endings.contains(ending)) {
                return kind;
            }
        }
        return TEXT;
    }
}
