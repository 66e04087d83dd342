package lineardom.domination.grading.submission;

import java.util.List;
import java.util.Locale;

/** The type of a handed-in file by its extension, which decides whether and how it is opened. The default is text. */
enum FileType {
    FOLDER(""),
    ZIP("zip"),
    OTHER_ARCHIVE("rar 7z tar gz tgz bz2 xz zst zipx"),
    DOCX("docx"),
    OTHER_DOCUMENT("pdf doc rtf odt pages htm html mht ipynb xls xlsx ods ppt pptx xps one"),
    PICTURE("png jpg jpeg gif bmp tif tiff heic webp svg mp4 mov avi mkv webm"),
    SOURCE_CODE("java py c cc cpp cxx h hpp cs js ts m r rs go kt rb swift scala hs pl php lua jl sh bat ps1"),
    BUILD_FILE("class jar pyc o obj exe dll so pdb iml sln csproj vcxproj gradle"),
    TEXT("");

    private final List<String> extensions;

    FileType(String extensions) {
        this.extensions = List.of(extensions.split(" "));
    }

    static FileType of(String name) {
        int dot = name.lastIndexOf('.');
        String extension = name.substring(dot + 1).toLowerCase(Locale.ROOT);
        for (FileType type : values()) {
            if (dot >= 0 && !extension.isEmpty() && type.extensions.contains(extension)) {
                return type;
            }
        }
        return TEXT;
    }

    boolean isProgram() {
        return this == SOURCE_CODE || this == BUILD_FILE;
    }
}
