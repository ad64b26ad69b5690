//! The app's modules import in one direction, and no feature imports another.

use std::{fs, path::Path};

/// Each module may import only those before it.
const LAYERS: &str = "moment pages editor baker saves intent waiting effect input address games notices \
    words school scene reviews overlay ui view controls features app";

/// The text of a module's files, if `path` names its file or its folder.
fn source(path: &Path) -> String {
    match fs::read_dir(path) {
        Ok(files) => files.map(|file| source(&file.unwrap().path())).collect(),
        Err(_) => fs::read_to_string(path.with_extension("rs")).unwrap(),
    }
}

fn modules_in(folder: &Path) -> Vec<String> {
    let names = fs::read_dir(folder).unwrap().map(|file| file.unwrap().path());
    let names = names.map(|path| path.file_stem().unwrap().to_str().unwrap().to_owned());
    names.filter(|name| name != "lib" && name != "mod").collect()
}

/// The first name of each path that `source` imports from `root`, which is `crate` or `super`.
fn imports(source: &str, root: &str) -> Vec<String> {
    let mut names = Vec::new();
    for statement in source.split(&format!("use {root}::")).skip(1) {
        let tree = statement.split(';').next().unwrap().trim_start_matches('{');
        let mut depth = 0;
        for path in tree.split(',').map(|path| path.trim().trim_start_matches("super::")) {
            let name = path.split([':', '}']).next().unwrap();
            names.extend((depth == 0 && !name.is_empty()).then(|| name.to_owned()));
            depth += path.matches('{').count() as i32 - path.matches('}').count() as i32;
        }
    }
    names
}

#[test]
fn every_module_imports_only_from_the_layers_below_it() {
    let layers = Vec::from_iter(LAYERS.split_whitespace());
    for module in modules_in(Path::new("src")) {
        let below = &layers[..layers.iter().position(|name| *name == module).expect(&module)];
        for import in imports(&source(&Path::new("src").join(&module)), "crate") {
            assert!(below.contains(&import.as_str()), "{module} imports {import}");
        }
    }
}

#[test]
fn no_feature_imports_another() {
    let folder = Path::new("src/features");
    let mut features = modules_in(folder);
    features.retain(|name| source(&folder.join(name)).contains("struct Feature"));
    assert!(features.len() > 10);
    for feature in &features {
        for import in imports(&source(&folder.join(feature)), "super") {
            assert!(!features.contains(&import), "{feature} imports {import}");
        }
    }
}
