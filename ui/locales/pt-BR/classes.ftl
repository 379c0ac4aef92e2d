set-heading = Passar uma atividade
set-about = Você recebe um único link para enviar. Ninguém precisa de conta, e nada sai de um aparelho até a pessoa fazer a entrega.
set-back = Voltar ao seu rascunho
set-title = Título
set-empty = Adicione até 20 desafios.
set-tower = Torre
set-chapter = Desafio de capítulo
set-add =
    { $kind ->
       *[tower] Adicionar torre
        [chapter] Adicionar desafio
        [code] Adicionar código
        [editor] Adicionar do editor
    }
set-added = Adicionado como desafio { $number }.
set-raise = Mover o desafio { $number } para cima
set-remove = Remover o desafio { $number }
set-condition =
    { $condition ->
       *[help] Ajuda
        [par] Mínimo de movimentos
        [undo] Desfazer
        [retries] Tentativas
    }
set-allowed =
    { $condition ->
       *[help] Com ajuda
        [par] Visível
        [undo] Pode desfazer
        [retries] Várias tentativas
    }
set-restricted =
    { $condition ->
       *[help] Sem ajuda
        [par] Oculto
        [undo] Sem desfazer
        [retries] Uma tentativa
    }
set-link = O link
set-qr = Mostrar QR code
set-qr-name = QR code do link
set-try = Testar
set-site = Endereço do jogo na web
set-site-about = Para gerar links e QR codes, informe onde o jogo está na web. Sem isso, os alunos podem colar o texto no campo de código do aplicativo, em Desafios, na aba Editor.
set-site-save = Usar este endereço
ready-title =
    { $name ->
       *[pattern] Descubra o padrão
        [planning] Tarefa de planejamento
    }
ready-about =
    { $name ->
       *[pattern] Resolva torres de 1 a 5 discos sem ver o mínimo de movimentos. Depois, preveja o mínimo para 6 e 10 discos.
        [planning] Oito desafios, cada um mais longo que o anterior. Uma tentativa para cada, sem ajuda e sem desfazer.
    }
ready-play = Jogar agora
ready-set = Passar para a turma
works-heading = Trabalhos neste aparelho
works-open = Abrir
works-open-name = Abrir o trabalho de { $name }
works-delete-name = Excluir o trabalho de { $name }
works-undo-delete = Desfazer exclusão do trabalho

mark-heading = Corrigir as entregas
mark-field = Entregas
mark-placeholder = Cole as entregas aqui. Pode ser até uma conversa ou um e-mail inteiro.
mark-files = Ou solte-os aqui: até { $megabytes } MB por vez.
mark-unopened = Não foi possível abrir { $file }.
mark-none = Não há nenhuma entrega aí. Toda entrega começa com HANOI.
mark-added =
    { $added ->
        [one] { $added } entrega adicionada.
        [many] { $added } de entregas adicionadas.
       *[other] { $added } entregas adicionadas.
    }
mark-repeats =
    { $repeats ->
        [one] { $repeats } já estava aqui.
        [many] { $repeats } já estavam aqui.
       *[other] { $repeats } já estavam aqui.
    }
mark-rejected =
    { $rejected ->
        [one] { $rejected } não pôde ser usada.
        [many] { $rejected } não puderam ser usadas.
       *[other] { $rejected } não puderam ser usadas.
    }
mark-flaw =
    { $flaw ->
       *[damaged] { $which }: está danificada ou incompleta. Peça de novo.
        [impossible] { $which }: não pode ter sido feita dentro das regras e condições da atividade.
        [newer] { $which }: veio de uma versão mais nova do jogo. Atualize o jogo para ler.
        [tooLong] { $which }: passa do tamanho máximo de uma entrega.
        [noRoom] { $which }: não há espaço. Primeiro exporte e exclua uma tabela antiga.
    }
mark-which = Entrega { $number }
mark-which-named = Entrega { $number }, de { $name }
mark-which-in-file = { $which }, em { $file }
mark-pupils =
    { $pupils ->
        [0] { $pupils } alunos
        [one] { $pupils } aluno
        [many] { $pupils } de alunos
       *[other] { $pupils } alunos
    }
mark-export-events = Exportar eventos em CSV
mark-delete = Excluir esta tabela
mark-delete-pupil = Excluir a linha de { $name }
mark-deleted = Exclusão feita. Você pode desfazer.
mark-undo-delete = Desfazer exclusão
mark-restored = Exclusão desfeita.
mark-caption = Escolha um cabeçalho para ordenar, ou um resultado para rever e analisar. A estrela indica o mínimo de movimentos, sem ajuda.
mark-column =
    { $column ->
       *[name] Nome
        [thought] Tempo médio até o primeiro movimento
        [undos] Desfeitos
        [refused] Movimentos recusados
        [delete] Excluir
    }
mark-column-prediction =
    { $discs ->
        [one] Previsão para { $discs } disco
        [many] Previsão para { $discs } de discos
       *[other] Previsão para { $discs } discos
    }
mark-later = Nova entrega, a última de { $count }
mark-begun = Começou em { $date }
mark-moves =
    { $moves ->
        [0] { $moves } movimentos
        [one] { $moves } movimento
        [many] { $moves } de movimentos
       *[other] { $moves } movimentos
    }
mark-perfect = o mínimo
mark-unfinished = Parou no movimento { $moves }
mark-untried = Não tentou
mark-tries =
    { $tries ->
        [one] { $time }, { $tries } tentativa
        [many] { $time }, { $tries } de tentativas
       *[other] { $time }, { $tries } tentativas
    }
mark-first-move = primeiro movimento após { $time }
mark-undos =
    { $undos ->
        [one] { $undos } desfeito
        [many] { $undos } desfeitos
       *[other] { $undos } desfeitos
    }
mark-refused =
    { $refused ->
        [one] { $refused } recusado
        [many] { $refused } recusados
       *[other] { $refused } recusados
    }
mark-right = { $answer }, certo
mark-wrong = { $answer }, em vez de { $fewest }
mark-in-fewest = Com o mínimo de movimentos
mark-share = { $count } de { $pupils }
mark-trouble-heading = Onde a turma errou
mark-trouble = { $puzzle }: para { $pupils } de { $all }, o primeiro deslize foi no movimento { $number }, ao levar o disco { $disc } de { $from } para { $to }.
